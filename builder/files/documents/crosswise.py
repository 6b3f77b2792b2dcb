"""Sheets whose battalias or units run across the page, so that a row is no entry."""

import re
from collections.abc import Sequence

from ...model.problems import Problem, UserError
from .headings import is_heading
from .layout import Row, count_places

_BATTALIA = re.compile(
    r"(?:\w+ )?(?:foot|horse|wing|flank|centre|center|left|right|reserve|brigade|battalia)(?: \d)?",
    re.IGNORECASE,
)
_SEVERAL = 2
_ROWS_SEARCHED = 6


def _names_battalias(row: Row) -> bool:
    return all(map(_BATTALIA.fullmatch, row.filled))


def _heads_a_grid(row: Row, below: Sequence[Row]) -> bool:
    """As "Unit, Foot, Horse" does, over counts."""
    if not is_heading(row.filled[0]) or any(cell[0].isdigit() for cell in row.filled):
        return False
    unknown = [place for place in count_places(below) if not is_heading(row.cell(place))]
    return len([place for place in unknown if row.cell(place)]) >= _SEVERAL


def refuse_crosswise(rows: Sequence[Row]) -> None:
    """For rows with no header. Read one by one, they would mix the battalias up."""
    wide = [row for row in rows if len(row.filled) >= _SEVERAL]
    # Labels such as "Army, Royalists" may stand above it.
    for place, row in enumerate(wide[:_ROWS_SEARCHED]):
        below = wide[place + 1 :]
        if below and (_names_battalias(row) or _heads_a_grid(row, below)):
            finding = "Its battalias or its units run across the sheet."
            remedy = 'Give each unit a row, under the headings "Battalia", "Unit" and "Qty".'
            raise UserError(Problem("unclear-columns", finding, remedy, line=row.number))
