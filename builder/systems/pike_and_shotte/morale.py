"""How many losses break a battalia, and the army."""

from collections.abc import Sequence
from math import ceil

from ...model.arms import Arm
from ...model.names import counted
from ...model.units import Unit
from .. import BreakPoint, Troops

_USUAL_PER_CENT = 50


def battalia_break(troops: Troops) -> BreakPoint:
    """More than half its units. Guns count only where they are most of it."""
    units = sum(number for _, number in troops)
    guns = sum(number for unit, number in troops if unit.arm == Arm.ORDNANCE)
    ignores_guns = 0 < guns <= units / 2
    if ignores_guns:
        units -= guns
    losses = units // 2 + 1
    words = f"Breaks with {losses} of {counted(units, 'unit')} lost or shaken"
    if ignores_guns:
        words += ", not counting guns"

    def weight(unit: Unit) -> int:
        return 0 if ignores_guns and unit.arm == Arm.ORDNANCE else 1

    return BreakPoint(losses, units, words, weight)


def army_break(battalias: Sequence[Troops], per_cent: int | None) -> BreakPoint:
    number = len(battalias)
    losses = ceil(number * (per_cent or _USUAL_PER_CENT) / 100)
    words = f"Breaks with {losses} of {counted(number, 'battalia')} broken"
    return BreakPoint(losses, number, words)
