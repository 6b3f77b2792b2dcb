"""Renaissance Commander."""
