"""A Muster as lines of plain text."""

from collections.abc import Iterator
from typing import NamedTuple

from ..muster import Fielded, Muster
from .wording import title_of

# The points of a battalia's members are in one column, and the totals in another to its right.
_MEMBER_POINTS_WIDTH = 4
_TOTAL_POINTS_WIDTH = 10
_GAP = 2


class _PricedLine(NamedTuple):
    text: str
    points: int
    points_width: int


def _total(text: str, points: int) -> _PricedLine:
    return _PricedLine(text, points, _TOTAL_POINTS_WIDTH)


def _member(text: str, points: int) -> _PricedLine:
    return _PricedLine(f"  {text}", points, _MEMBER_POINTS_WIDTH)


def unit_line(fielded: Fielded) -> str:
    named = f": {fielded.name}" if fielded.name else ""
    return f"{fielded.number} x {fielded.unit.label}{named}"


def _priced_lines(muster: Muster) -> Iterator[_PricedLine]:
    general = muster.general
    heading = title_of(general)
    if general.name != heading:
        heading += f": {general.name}"
    yield _total(heading, general.commander.points)

    for battalia in muster.battalias:
        options = "".join(f" ({option.name})" for option in battalia.options)
        yield _total(battalia.name + options, battalia.points)
        if battalia.leader.is_general:
            yield _member("Led by the general", 0)
        else:
            yield _member(battalia.leader.name, battalia.leader.commander.points)
        for fielded in battalia.units:
            yield _member(unit_line(fielded), fielded.points)


def order_of_battle(muster: Muster) -> str:
    title = muster.name
    if muster.name != muster.army.name:
        title += f" ({muster.army.name})"

    priced_lines = list(_priced_lines(muster))
    text_width = max(len(line.text) for line in priced_lines) + _GAP
    lines = [title]
    for line in priced_lines:
        points = str(line.points) if line.points else ""
        row = line.text.ljust(text_width) + points.rjust(line.points_width)
        lines.append(row.rstrip())
    return "\n".join(lines)
