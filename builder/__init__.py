"""Battalia: an army-list builder and print shop for pike-and-shot wargames."""
