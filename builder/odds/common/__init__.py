"""What every rule set's calculator shares: questions, answers and dice."""
