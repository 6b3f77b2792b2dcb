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


def _standing(point: BreakPoint, counted: Sequence[tuple[float, bool]]) -> Standing:
    if not point.losses:
        return Standing(point.words)
    lost = sum(weight for weight, gone in counted if gone)
    heaviest_left = max((weight for weight, gone in counted if not gone), default=0)
    return Standing(
        point.words, lost, lost >= point.losses, lost < point.losses <= lost + heaviest_left
    )


def _by_units(point: BreakPoint, fates: Fates) -> Standing:
    return _standing(point, [(point.weight(unit), gone) for unit, gone in fates if point.weight])


def standings(muster: Muster, battalias: Sequence[Fates]) -> tuple[Standing, list[Standing | None]]:
    """The army's standing, and that of each battalia that has one."""
    points = map(muster.break_point_of, muster.battalias)
    each_one = [
        point and _by_units(point, fates) for point, fates in zip(points, battalias, strict=True)
    ]
    if muster.break_point.weight:
        return _by_units(
            muster.break_point, [fate for fates in battalias for fate in fates]
        ), each_one
    shaky = [(1, each.broken) for each in each_one if each and (each.broken or each.on_the_brink)]
    return _standing(muster.break_point, shaky), each_one
