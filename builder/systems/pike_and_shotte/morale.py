"""How many losses break a battalia, and the army."""

from collections.abc import Sequence
from math import ceil

from ...model.names import counted
from .. import BreakPoint, Troops


def battalia_break(troops: Troops) -> BreakPoint:
    """More than half its units. Guns count only where they are most of it."""
    total = sum(number for _, number in troops)
    guns = sum(number for unit, number in troops if unit.arm == "ordnance")
    counting = total if 2 * guns > total else total - guns
    losses = counting // 2 + 1
    aside = "" if counting == total else ", not counting guns"
    return BreakPoint(
        losses,
        counting,
        f"Breaks with {losses} of {counted(counting, 'unit')} lost or shaken{aside}",
        lambda unit: not (aside and unit.arm == "ordnance"),
    )


def army_break(battalias: Sequence[Troops], per_cent: int | None) -> BreakPoint:
    losses = ceil(len(battalias) * (per_cent or 50) / 100)
    return BreakPoint(
        losses,
        len(battalias),
        f"Breaks with {losses} of {counted(len(battalias), 'battalia')} broken",
    )
