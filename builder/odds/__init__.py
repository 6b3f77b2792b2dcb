"""Exact odds. `asking` is the way in; each rule set's calculator is built from `common`."""
