"""The JSON Schemas of every file that Battalia reads."""
