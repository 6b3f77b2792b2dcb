"""A command's number, and the losses that break the army."""

from collections.abc import Sequence
from math import ceil

from ...model.names import counted
from .. import BreakPoint, Troops
from .tables import effect, figure


def command_number(units: int) -> int:
    return units + figure("command", "number")


def battalia_break(troops: Troops) -> BreakPoint:
    """A command never breaks: it lasts as long as its units do, and only its number falls."""
    units = sum(number for _, number in troops)
    words = f"Its command number is {command_number(units)} ({counted(units, 'unit')}), less 1 for each unit lost"
    return BreakPoint(None, units, words)


def army_break(battalias: Sequence[Troops], per_cent: int | None = None) -> BreakPoint:
    """Losses come in half points, so the agreed share rounds up to a half."""
    per_cent = figure("army", "per-cent") if per_cent is None else per_cent
    halves = sum(
        effect(unit, "key_halves") * number for troops in battalias for unit, number in troops
    )
    if not halves:
        return BreakPoint(None, 0, "Has no key units, so agree another way for it to lose")
    losses, out_of = max(ceil(halves * per_cent / 100), 1) / 2, halves / 2
    words = f"Breaks with {losses:g} of {counted(out_of, 'key point')} lost ({per_cent}%)"
    return BreakPoint(losses, out_of, words, lambda unit: effect(unit, "key_halves") / 2)
