"""Changing a force one step at a time, and foreseeing what a step would break."""
