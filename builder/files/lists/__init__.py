"""Rule sets, army lists and colours, from their files."""
