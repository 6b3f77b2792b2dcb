"""From a Muster to HTML, and from HTML to PDF."""
