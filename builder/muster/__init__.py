"""A force worked out. Every output reads a Muster; none prices or judges anything itself."""

from .assemble import limits_in_play, muster
from .result import Fielded, Leader, Muster, MusteredBattalia, army_in

__all__ = ["Fielded", "Leader", "Muster", "MusteredBattalia", "army_in", "limits_in_play", "muster"]
