"""Musters and army lists as JSON and as text, for the command line and the page alike."""
