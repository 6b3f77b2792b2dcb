"""Reading a list as people write it: lines, phrases, matches, force."""
