"""The functions of `systems.System`."""

from .morale import army_break, battalia_break
from .prices import formula, pricing_problem, rating_points

__all__ = ["army_break", "battalia_break", "formula", "pricing_problem", "rating_points"]
