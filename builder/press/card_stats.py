"""A card's row of stats. Lengths are in millimetres, and type sizes in points."""

from collections.abc import Sequence
from functools import lru_cache
from math import floor
from typing import NamedTuple

from .card import CardStat
from .fonts import BOLD, TEXT
from .measure import sizes, text_width

_HEADING_SIZE = 6.5
_LARGEST_SIZE = 14
_GUTTER = 2.6  # at least, between two values
_HEADING_GUTTER = 1
_STEPS_A_MM = 20  # in a cell's width


class StatCell(NamedTuple):
    heading: str
    value: str
    width: float


class StatRow(NamedTuple):
    size: float
    cells: tuple[StatCell, ...]


def _needed(stat: CardStat, size: float) -> float:
    value = text_width(stat.value, BOLD, size) + _GUTTER
    heading = text_width(stat.heading, TEXT, _HEADING_SIZE) + _HEADING_GUTTER
    return max(value, heading)


def _widths(needed: Sequence[float], room: float) -> list[float]:
    """Equal, if that is enough for every one."""
    if max(needed) * len(needed) <= room:
        return [room / len(needed)] * len(needed)
    return [width * room / sum(needed) for width in needed]


@lru_cache(maxsize=512)
def stat_row(stats: tuple[CardStat, ...], room: float) -> StatRow | None:
    if not stats:
        return None
    for size in sizes(_LARGEST_SIZE):
        needed = [_needed(stat, size) for stat in stats]
        if sum(needed) <= room:
            break
    cells = [
        # Rounded down, so that the last cell does not wrap.
        StatCell(stat.heading, stat.value, floor(width * _STEPS_A_MM) / _STEPS_A_MM)
        for stat, width in zip(stats, _widths(needed, room), strict=True)
    ]
    return StatRow(size, tuple(cells))
