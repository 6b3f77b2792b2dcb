"""How near a force is to breaking, given the units that it has lost in a game."""

from collections.abc import Sequence
from typing import NamedTuple

from ..model.units import Unit
from ..systems import BreakPoint
from .result import Muster

# Each unit of a battalia, and whether it counts as a loss.
Fates = Sequence[tuple[Unit, bool]]


class Standing(NamedTuple):
    words: str
    lost: float = 0
    broken: bool = False
    on_the_brink: bool = False  # one more loss can break it


def _standing(point: BreakPoint, lost: float, heaviest_left: float) -> Standing:
    """`heaviest_left` is the most that one more loss can add."""
    if not point.losses:
        return Standing(point.words)
    broken = lost >= point.losses
    on_the_brink = not broken and lost + heaviest_left >= point.losses
    return Standing(point.words, lost, broken, on_the_brink)


def _by_units(point: BreakPoint, fates: Fates) -> Standing:
    if not point.weight:
        return _standing(point, lost=0, heaviest_left=0)
    lost = [point.weight(unit) for unit, is_lost in fates if is_lost]
    left = [point.weight(unit) for unit, is_lost in fates if not is_lost]
    return _standing(point, sum(lost), max(left, default=0))


def _by_battalias(point: BreakPoint, battalias: Sequence[Standing]) -> Standing:
    broken = [battalia for battalia in battalias if battalia.broken]
    one_may_break = any(battalia.on_the_brink for battalia in battalias)
    return _standing(point, len(broken), heaviest_left=1 if one_may_break else 0)


def standings(muster: Muster, battalias: Sequence[Fates]) -> tuple[Standing, list[Standing | None]]:
    """The army's standing, and that of each battalia that has one."""
    of_battalias: list[Standing | None] = []
    for battalia, fates in zip(muster.battalias, battalias, strict=True):
        point = muster.break_point_of(battalia)
        of_battalias.append(_by_units(point, fates) if point else None)
    army_point = muster.break_point
    if army_point.weight:
        army = _by_units(army_point, [fate for fates in battalias for fate in fates])
    else:
        army = _by_battalias(army_point, [standing for standing in of_battalias if standing])
    return army, of_battalias
