"""Builds the page as a static site: `make site`. See docs/site-internals.md."""
