"""From clauses to units, with their counts, options and prices."""
