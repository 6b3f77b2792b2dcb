"""Changing a force one step at a time."""
