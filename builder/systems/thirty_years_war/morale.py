"""When an army gives up. The notes do not say, so this is the project's estimate."""

from collections.abc import Sequence
from math import ceil

from ...model.names import counted
from .. import BreakPoint, Troops
from .tables import figure


def battalia_break(troops: Troops) -> None:
    """Units rout one by one; a brigade never does."""


def army_break(battalias: Sequence[Troops], per_cent: int | None = None) -> BreakPoint:
    units = 0
    for troops in battalias:
        units += sum(number for _, number in troops)
    if per_cent:
        losses = ceil(units * per_cent / 100)
        source = f"{per_cent}%, as agreed"
    else:
        losses = ceil(units * figure("victory", "break") / 100)
        source = "the project's estimate"
    words = f"Breaks with {losses} of {counted(units, 'unit')} routed or lost ({source})"
    return BreakPoint(losses, units, words, weight=lambda unit: 1)
