"""The columns of stats in a table of units, each as wide as it needs. Lengths are millimetres."""

from collections.abc import Iterable
from typing import NamedTuple

from ..model.rules import RuleSet
from .fonts import BOLD, TEXT
from .measure import MM_A_POINT, text_width
from .views import UnitLine, stat_headings

STAT_SIZE = 10.5
HEADING_SIZE = 7.5

# In ems of their own type.
_NARROWEST = 2.1
_BETWEEN_STATS = 0.9
_BETWEEN_HEADINGS = 0.6


class StatColumn(NamedTuple):
    heading: str
    width: float


def stat_columns(
    rule_set: RuleSet,
    lines: Iterable[UnitLine],
    size: float = STAT_SIZE,
    heading_size: float = HEADING_SIZE,
) -> list[StatColumn]:
    em = size * MM_A_POINT
    heading_gap = _BETWEEN_HEADINGS * heading_size * MM_A_POINT
    columns = []
    all_stats = (line.stats for line in lines)
    for heading, *stats in zip(stat_headings(rule_set), *all_stats, strict=True):
        widths = [_NARROWEST * em, text_width(heading, TEXT, heading_size) + heading_gap]
        widths += [text_width(stat, BOLD, size) + _BETWEEN_STATS * em for stat in set(stats)]
        columns.append(StatColumn(heading, round(max(widths), 1)))
    return columns
