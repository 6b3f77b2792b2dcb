"""Pike & Shotte."""
