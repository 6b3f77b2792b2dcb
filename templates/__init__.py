"""Jinja templates and style sheets."""
