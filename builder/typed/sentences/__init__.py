"""From a sentence to a statement: a heading, a commander, troops, or only talk."""
