"""The builder in a browser, which holds the draft. The server edits, judges and forgets it."""
