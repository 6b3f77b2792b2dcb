"""How many losses make the army withdraw."""

from collections.abc import Sequence
from math import ceil

from ...model.names import counted
from ...model.units import Unit
from .. import BreakPoint, Troops
from .profile import effect

_USUAL_PER_CENT = 50


def battalia_break(troops: Troops) -> None:
    """Brigades do not break."""


def _weight(unit: Unit) -> int:
    """Only the loss of a key unit counts."""
    return 1 if effect(unit, "key") else 0


def army_break(battalias: Sequence[Troops], per_cent: int | None) -> BreakPoint:
    key_units = 0
    for troops in battalias:
        key_units += sum(_weight(unit) * number for unit, number in troops)
    losses = ceil(key_units * (per_cent or _USUAL_PER_CENT) / 100)
    if key_units:
        words = f"Withdraws with {losses} of {counted(key_units, 'key unit')} lost"
    else:
        words = "No key units, so no break point"
    return BreakPoint(losses, key_units, words, _weight)
