"""Italian Wars fast play."""

from .card_notes import command_reminders, reminders, tracks
from .morale import army_break, battalia_break
from .prices import formula, rating_points

__all__ = ["army_break", "battalia_break", "command_reminders", "formula", "rating_points", "reminders", "tracks"]
