"""YAML and JSON text as data with line numbers, held to its schema, and written back."""
