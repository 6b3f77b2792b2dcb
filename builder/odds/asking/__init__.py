"""Putting a question about some units to their rule set's calculator, and wording the answer."""
