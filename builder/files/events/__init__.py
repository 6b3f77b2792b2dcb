"""Events, from their files."""
