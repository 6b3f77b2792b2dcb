"""A command's number, and the losses that break the army."""

from collections.abc import Sequence
from math import ceil

from ...model.names import counted
from ...model.units import Unit
from .. import BreakPoint, Troops
from .profile import effect
from .tables import figure

_HALVES_A_POINT = 2


def command_number(units: int) -> int:
    return units - figure("command", "number")


def battalia_break(troops: Troops) -> BreakPoint:
    """A command never breaks: it lasts as long as its units do, and only its number falls."""
    units = sum(number for _, number in troops)
    size = counted(units, "unit")
    words = f"Its command number is {command_number(units)} ({size}), less 1 for each unit lost"
    return BreakPoint(None, units, words)


def _key_points(unit: Unit) -> float:
    return effect(unit, "key_halves") / _HALVES_A_POINT


def army_break(battalias: Sequence[Troops], per_cent: int | None = None) -> BreakPoint:
    """Losses come in half points, so the agreed share rounds up to a half."""
    if per_cent is None:
        per_cent = figure("army", "per-cent")
    halves = 0
    for troops in battalias:
        halves += sum(effect(unit, "key_halves") * number for unit, number in troops)
    if not halves:
        return BreakPoint(None, 0, "Has no key units, so agree another way for it to lose")

    halves_to_lose = max(ceil(halves * per_cent / 100), 1)
    losses = halves_to_lose / _HALVES_A_POINT
    key_points = halves / _HALVES_A_POINT
    words = f"Breaks with {losses:g} of {counted(key_points, 'key point')} lost ({per_cent}%)"
    return BreakPoint(losses, key_points, words, _key_points)
