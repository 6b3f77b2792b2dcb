"""What the columns of a table hold, by its header and by the cells under it."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...model.document import Column
from ...model.problems import Problem, UserError
from .headings import columns_under, has_no_bearing, heading_key, is_heading, is_of_prices

# No price of troops is as low as this, and few counts are higher.
_MOST_LIKELY_COUNT = 9
_FEWEST_NUMBERED_ROWS = 3
_KINDS = {"infantry", "foot", "cavalry", "horse", "artillery", "ordnance", "unit"}
_KINDS |= {"commander", "general", "command", "leader"}
_NUMBER = re.compile(r"['x×]? ?([0-9]{1,6})(?:[.,]00?)? ?(?:[x×]|pts?\.?|points)?", re.IGNORECASE)

Layout = Mapping[int, Column | None]  # by position; None is a column of no bearing


class Row(NamedTuple):
    number: int
    cells: Sequence[str]  # none, if it is a line of text beside a table
    text: str = ""  # as typed, if it was

    def cell(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def _by_place(rows: Sequence[Row]) -> dict[int, list[str]]:
    """Each column's filled cells, from left to right."""
    columns = defaultdict(list)
    for row in rows:
        for place, cell in enumerate(row.cells):
            if cell:
                columns[place].append(cell)
    return dict(sorted(columns.items()))


def _numbers(cells: Sequence[str]) -> list[int]:
    """None at all, unless they are most of the column."""
    numbers = [int(found[1]) for found in map(_NUMBER.fullmatch, cells) if found]
    return numbers if 2 * len(numbers) > len(cells) else []


def _numbers_the_rows(cells: Sequence[str]) -> bool:
    numbers = _numbers(cells)
    return len(numbers) >= _FEWEST_NUMBERED_ROWS and numbers == list(range(1, len(numbers) + 1))


def _may_be_counts(cells: Sequence[str]) -> bool:
    numbers = sorted(_numbers(cells))
    return bool(numbers) and numbers[(len(numbers) - 1) // 2] <= _MOST_LIKELY_COUNT


def count_places(rows: Sequence[Row]) -> list[int]:
    """The columns that may count units."""
    return [place for place, cells in _by_place(rows).items() if _may_be_counts(cells)]


def _unclear(finding: str, remedy: str, line: int) -> UserError:
    return UserError(Problem("unclear-columns", finding, remedy, line=line))


def _refuse_tables_side_by_side(header: Row, layout: Layout) -> None:
    keys = [heading_key(heading) for heading in header.cells]
    for place, column in layout.items():
        # "Units" beside "Unit" is their count.
        twins = [twin for twin, key in enumerate(keys) if key == keys[place] and twin not in layout]
        if column == Column.UNIT and twins:
            finding = f'Two columns are headed "{header.cells[place]}".'
            raise _unclear(finding, "Put one table under the other.", header.number)


def _refuse_unclear_counts(header: Row, layout: Layout, cells: Mapping[int, list[str]]) -> None:
    for place, heading in enumerate(header.cells):
        below = cells.get(place, [])
        is_counted = layout.get(place) == Column.COUNT
        if is_counted and heading_key(heading) in ("no", "nr") and _numbers_the_rows(below):
            finding = f'The column "{heading}" may number the rows or count the units.'
            raise _unclear(finding, 'Head it "Qty" if it counts them, or "Row".', header.number)
        is_unknown = place not in layout and Column.COUNT not in layout.values()
        if is_unknown and _may_be_counts(below) and not _numbers_the_rows(below):
            finding = f'The column "{heading}" holds numbers that may count the units.'
            raise _unclear(finding, 'Head it "Qty" if they do, or "Notes".', header.number)


def _holds_only_kinds(cells: Sequence[str]) -> bool:
    kinds = {cell.lower() for cell in cells}
    return kinds <= _KINDS and not kinds.isdisjoint(("infantry", "foot", "unit"))


def _headings_meant(header: Row, cells: Mapping[int, list[str]]) -> list[str]:
    """The column that seems to hold the units may hold something else."""
    headings = list(header.cells)
    columns = columns_under(headings)
    unit = next(place for place, column in columns.items() if column == Column.UNIT)
    below = cells.get(unit, [])
    if _numbers(below):
        # In "Units, Type" the first says how many, and the second of what.
        headings[unit] = "count"
    elif Column.NAME in columns.values() and _holds_only_kinds(below):
        # In "Type, Name" the first may say only "Infantry".
        headings[unit] = "kind"
    return headings


def _is_idle(heading: str, cells: Sequence[str]) -> bool:
    if _numbers_the_rows(cells) or (is_of_prices(heading) and _numbers(cells)):
        return True
    return not is_heading(heading) and has_no_bearing(heading)


def headed_layout(header: Row, rows: Sequence[Row]) -> Layout:
    cells = _by_place(rows)
    headings = _headings_meant(header, cells)
    layout: dict[int, Column | None] = dict(columns_under(headings))
    _refuse_tables_side_by_side(header, layout)
    for place, heading in enumerate(headings):
        if place not in layout and place in cells and _is_idle(heading, cells[place]):
            layout[place] = None
    _refuse_unclear_counts(header, layout, cells)
    return layout


def _guessed_numbers(cells: Mapping[int, list[str]]) -> dict[int, Column | None]:
    numeric = [place for place in cells if _numbers(cells[place])]
    small = [place for place in numeric if _may_be_counts(cells[place])]
    large = [place for place in numeric if place not in small]
    layout: dict[int, Column | None] = {}
    if len(small) > 1 and _numbers_the_rows(cells[small[0]]):
        layout[small.pop(0)] = None
    if len(small) == 1:
        layout[small[0]] = Column.COUNT
    layout.update(zip(reversed(large), (Column.POINTS, Column.POINTS_EACH), strict=False))
    return layout


def guessed_layout(rows: Sequence[Row]) -> Layout:
    """For rows with no header. It is empty if they do not look like a table of troops."""
    wide_rows = [row for row in rows if any(map(_NUMBER.fullmatch, row.cells))]
    cells = _by_place(wide_rows)
    layout = _guessed_numbers(cells)
    worded = [place for place in cells if not _numbers(cells[place])]
    if not worded or Column.COUNT not in layout.values() or len(layout) + len(worded) < len(cells):
        return {}
    unit = max(worded, key=lambda place: (len(cells[place]), len(set(cells[place]))))
    for place in worded:
        layout[place] = Column.OPTIONS
    if worded[0] < unit:
        layout[worded[0]] = Column.BATTALIA
    layout[unit] = Column.UNIT
    return layout
