"""Whole-process timings of every command, beside its peer."""
