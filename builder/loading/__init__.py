"""Reading a force and all that it names, so that it can be mustered."""

from .forces import force_or_army, muster_file, muster_force, muster_text, remuster

__all__ = ["force_or_army", "muster_file", "muster_force", "muster_text", "remuster"]
