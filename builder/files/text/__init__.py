"""YAML and JSON text as data with line numbers, held to its schema, and back again with its comments."""
