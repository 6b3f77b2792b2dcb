"""Italian Wars fast play."""
