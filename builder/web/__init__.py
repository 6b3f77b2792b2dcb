"""The builder in a browser. The browser holds the draft; the server edits it, judges it and forgets it."""
