"""From a line to terms and clauses, by the army list's vocabulary."""
