"""Pike & Shotte."""

from .morale import army_break, battalia_break
from .prices import formula, rating_points

__all__ = ["army_break", "battalia_break", "formula", "rating_points"]
