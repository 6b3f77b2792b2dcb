"""A table whose columns are lined up with spaces, under a row of headings."""

import re
from collections.abc import Sequence

from .headings import is_header, is_heading
from .layout import Row

_CELL = re.compile(r"\S+(?: \S+)*")
_GAP = "  "
_MOST_COLUMNS = 20

Span = tuple[int, int]


def _header_spans(line: str) -> list[Span]:
    """None unless the line is a header."""
    if _GAP not in line.strip():
        return []
    cells = list(_CELL.finditer(line))
    headings = [cell.group() for cell in cells]
    if len(cells) > _MOST_COLUMNS or not (all(map(is_heading, headings)) and is_header(headings)):
        return []
    return [cell.span() for cell in cells]


def _nearest(cell: Span, columns: Sequence[Span]) -> int:
    """A cell may be lined up with its heading's left or its right."""
    start, end = cell
    distances = [min(abs(start - left), abs(end - right)) for left, right in columns]
    return distances.index(min(distances))


def _row(number: int, line: str, columns: Sequence[Span]) -> Row:
    found = list(_CELL.finditer(line))
    if len(found) == len(columns) > 1:
        return Row(number, [cell.group() for cell in found], line)
    if not 1 < len(found) < len(columns):
        return Row(number, (), line)
    by_place = {_nearest(cell.span(), columns): cell.group() for cell in found}
    if len(by_place) < len(found):
        return Row(number, (), line)
    return Row(number, [by_place.get(place, "") for place in range(len(columns))], line)


def aligned_rows(lines: Sequence[str]) -> list[Row]:
    """None unless the text has such a table."""
    if not any(map(_header_spans, lines)):
        return []
    rows = []
    columns: list[Span] = []
    for number, line in enumerate(lines, 1):
        columns = _header_spans(line) or columns
        rows.append(_row(number, line, columns))
    return rows
