"""A Muster as lines of plain text."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..muster import Fielded, Muster
from .wording import title_of

# The points of a battalia's members are in one column, and the totals in another to its right.
_MEMBER_POINTS_WIDTH = 4
_TOTAL_POINTS_WIDTH = 10
_GAP = 2


class PricedLine(NamedTuple):
    text: str
    points: int
    points_width: int


def total_line(text: str, points: int) -> PricedLine:
    return PricedLine(text, points, _TOTAL_POINTS_WIDTH)


def member_line(text: str, points: int) -> PricedLine:
    return PricedLine(f"  {text}", points, _MEMBER_POINTS_WIDTH)


def unit_line(fielded: Fielded) -> str:
    named = f": {fielded.name}" if fielded.name else ""
    return f"{fielded.number} x {fielded.unit.label}{named}"


def _priced_lines(muster: Muster) -> Iterator[PricedLine]:
    general = muster.general
    heading = title_of(general)
    if general.name != heading:
        heading += f": {general.name}"
    yield total_line(heading, general.commander.points)

    for battalia in muster.battalias:
        options = "".join(f" ({option.name})" for option in battalia.options)
        yield total_line(battalia.name + options, battalia.points)
        if battalia.leader.is_general:
            yield member_line("Led by the general", 0)
        else:
            yield member_line(battalia.leader.name, battalia.leader.commander.points)
        for fielded in battalia.units:
            yield member_line(unit_line(fielded), fielded.points)


def aligned(lines: Iterable[PricedLine]) -> list[str]:
    priced_lines = list(lines)
    text_width = max(len(line.text) for line in priced_lines) + _GAP
    rows = []
    for line in priced_lines:
        points = str(line.points) if line.points else ""
        row = line.text.ljust(text_width) + points.rjust(line.points_width)
        rows.append(row.rstrip())
    return rows


def order_of_battle(muster: Muster) -> str:
    title = muster.name
    if muster.name != muster.army.name:
        title += f" ({muster.army.name})"
    return "\n".join([title, *aligned(_priced_lines(muster))])
