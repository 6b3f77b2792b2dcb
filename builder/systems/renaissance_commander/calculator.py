"""The Renaissance Commander calculator."""

from .melee_answer import melee
from .orders import order
from .shoot_answer import shoot

__all__ = ["melee", "order", "shoot"]
