"""How many losses make the army withdraw."""

from collections.abc import Sequence
from math import ceil

from ...model.names import counted
from .. import BreakPoint, Troops
from .tables import effect


def battalia_break(troops: Troops) -> None:
    """Brigades do not break."""


def army_break(battalias: Sequence[Troops], per_cent: int | None) -> BreakPoint:
    key = sum(number for troops in battalias for unit, number in troops if effect(unit, "key"))
    losses = ceil(key * (per_cent or 50) / 100)
    words = (
        f"Withdraws with {losses} of {counted(key, 'key unit')} lost"
        if key
        else "No key units, so no break point"
    )
    return BreakPoint(losses, key, words, lambda unit: bool(effect(unit, "key")))
