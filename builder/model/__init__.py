"""What armies and forces are. Nothing here reads, writes or prints."""
