"""What each part of the page shows, as plain values for its template to lay out."""
