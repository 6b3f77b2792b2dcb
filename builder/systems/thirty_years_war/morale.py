"""When an army gives up. The notes do not say, so this is the project's estimate."""

from collections.abc import Sequence
from math import ceil

from ...model.names import counted
from .. import BreakPoint, Troops
from .tables import figure


def battalia_break(troops: Troops) -> None:
    """Units rout one by one; a brigade never does."""


def army_break(battalias: Sequence[Troops], per_cent: int | None = None) -> BreakPoint:
    units = sum(number for troops in battalias for _, number in troops)
    losses = ceil(units * (per_cent or figure("victory", "break")) / 100)
    source = f"{per_cent}%, as agreed" if per_cent else "the project's estimate"
    return BreakPoint(
        losses,
        units,
        f"Breaks with {losses} of {counted(units, 'unit')} routed or lost ({source})",
        lambda _: 1,
    )
