"""A tournament's Rounds and Standings tabs. All that they know is in its games file."""
