"""Pouring the quick reference into the columns of one or two sides. Lengths are in millimetres."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from ..model.commanders import Ability
from .fonts import BOLD
from .measure import MM_A_POINT, line_height, text_height, text_width
from .paper import Paper

GUTTER = 4.5
MASTHEAD = 12
GAP = 0.8
ROW_PADDING = 0.7
CELL_PADDING = 1
SECTION_GAP = 1.4

_COLUMNS_A_SIDE = 3
_MOST_SIDES = 2
_SLACK = 1
_BELOW_HEADING = 1
_HEADING_EMS = 1.23
_FIGURE_PADDING = 2.4

_SIZES = [12 - step / 4 for step in range(25)]  # down to 6 points
_HEADING_STEP = 2.5  # points larger than the text
_LARGEST_HEADING = 12
_LARGEST_TABLE_SIZE = 9
_COMFORTABLE_SIZE = 8.5
_LEGIBLE_SIZE = 7.5  # ranked notes give way before the type is smaller
# Columns are levelled by trying these hundredths of the full height.
_HUNDREDTHS = range(20, 101)


def heading_size(size: float) -> float:
    return min(size + _HEADING_STEP, _LARGEST_HEADING)


def heading_height(size: float) -> float:
    return round(heading_size(size) * _HEADING_EMS * MM_A_POINT, 1)


def table_size(size: float) -> float:
    """Of a table with headings, whose cells are narrow."""
    return min(size, _LARGEST_TABLE_SIZE)


class Line(NamedTuple):
    """A row: a figure, and then either one text or a cell under each heading."""

    figure: str
    text: str
    cells: tuple[str, ...] = ()


class Block(NamedTuple):
    """A section, one of its notes or a special rule. It stays in one column."""

    title: str
    text: tuple[str, ...] = ()
    headings: Line | None = None
    lines: tuple[Line, ...] = ()
    after: tuple[str, ...] = ()
    rule: Ability | None = None
    rank: int = 0  # as a note's
    is_private: bool = False  # it is kept off the first side

    @property
    def table(self) -> tuple[Line, ...]:
        if self.headings:
            return (self.headings, *self.lines)
        return self.lines

    def _rows_size(self, size: float) -> float:
        return table_size(size) if self.headings else size

    def figures_width(self, size: float) -> float:
        widths = (text_width(line.figure, BOLD, self._rows_size(size)) for line in self.table)
        return round(max(widths, default=0) + _FIGURE_PADDING, 1)

    def height(self, size: float, width: float) -> float:
        height = 0.0
        for text in (*self.text, *self.after):
            height += text_height(text, size, width) + GAP
        if self.rule:
            height += text_height(self.rule.summary, size, width, lead=self.rule.name) + GAP
        beside_figures = width - self.figures_width(size)
        for line in self.table:
            height += _row_height(line, self._rows_size(size), beside_figures)
        if self.title:
            height += SECTION_GAP + heading_height(size) + _BELOW_HEADING
        if self.lines:
            height += GAP
        return height


Column = list[Block]


class Poured(NamedTuple):
    size: float
    column_width: float
    sides: list[list[Column]]


def _row_height(line: Line, size: float, width: float) -> float:
    cells = line.cells or (line.text,)
    cell_width = width / len(cells) - CELL_PADDING
    tallest = max(text_height(cell, size, cell_width) for cell in cells)
    return max(tallest, line_height(size)) + ROW_PADDING


def _columns(blocks: Sequence[Block], size: float, width: float, height: float) -> list[Column]:
    columns: list[Column] = [[]]
    used = 0.0
    for block in blocks:
        while block.is_private and len(columns) <= _COLUMNS_A_SIDE:
            columns.append([])
            used = 0
        needed = block.height(size, width)
        if columns[-1] and used + needed > height:
            columns.append([])
            used = 0
        columns[-1].append(block)
        used += needed
    return columns


class _Page(NamedTuple):
    """The room in each of a side's columns."""

    width: float
    height: float

    def holds(self, blocks: Sequence[Block], size: float, sides: int) -> bool:
        if len(_columns(blocks, size, self.width, self.height)) > _COLUMNS_A_SIDE * sides:
            return False
        return all(block.height(size, self.width) <= self.height for block in blocks)

    def largest_size(self, blocks: Sequence[Block], sides: int) -> float:
        """0 if none will do."""
        place = bisect_left(_SIZES, True, key=lambda size: self.holds(blocks, size, sides))
        return _SIZES[place] if place < len(_SIZES) else 0


def _most_needed(blocks: Sequence[Block], page: _Page) -> Sequence[Block]:
    """With those of the ranked notes that two sides hold legibly, tried in order of need."""

    def of_ranks(ranks: set[int]) -> list[Block]:
        return [block for block in blocks if block.rank in ranks]

    if page.holds(blocks, _LEGIBLE_SIZE, _MOST_SIDES):
        return blocks
    kept = {0}
    if not page.holds(of_ranks(kept), _SIZES[-1], _MOST_SIDES):
        # It runs on to more sides whatever is left out.
        return blocks
    for rank in sorted({block.rank for block in blocks}):
        if page.holds(of_ranks(kept | {rank}), _LEGIBLE_SIZE, _MOST_SIDES):
            kept.add(rank)
    return of_ranks(kept)


def _best_size(blocks: Sequence[Block], page: _Page) -> float:
    """One that fits one side, if that is easy to read, or else as large as two sides allow.

    What no size gets onto two sides runs on to more, at a comfortable size.
    """
    on_one_side = page.largest_size(blocks, sides=1)
    if on_one_side >= _LEGIBLE_SIZE:
        return on_one_side
    if on_two_sides := page.largest_size(blocks, _MOST_SIDES):
        return on_two_sides
    running_on = page.largest_size(blocks, sides=len(blocks)) or _SIZES[-1]
    return min(running_on, _COMFORTABLE_SIZE)


def _levelled(blocks: Sequence[Block], size: float, page: _Page) -> list[Column]:
    """In columns as short as will hold them on no more sides, so that all are equally full."""

    def columns_at(hundredths: int) -> list[Column]:
        return _columns(blocks, size, page.width, page.height * (hundredths / 100))

    def sides_at(hundredths: int) -> int:
        return math.ceil(len(columns_at(hundredths)) / _COLUMNS_A_SIDE)

    fewest = sides_at(_HUNDREDTHS[-1])
    place = bisect_left(_HUNDREDTHS, True, key=lambda hundredths: sides_at(hundredths) <= fewest)
    return columns_at(_HUNDREDTHS[place])


def poured(blocks: Sequence[Block], paper: Paper) -> Poured:
    printable = paper.printable
    page = _Page(
        width=(printable.width - GUTTER * (_COLUMNS_A_SIDE - 1)) / _COLUMNS_A_SIDE,
        height=printable.height - MASTHEAD - _SLACK,
    )
    kept = _most_needed(blocks, page)
    size = _best_size(kept, page)
    columns = _levelled(kept, size, page)
    sides = [
        columns[start : start + _COLUMNS_A_SIDE]
        for start in range(0, len(columns), _COLUMNS_A_SIDE)
    ]
    return Poured(size, page.width, sides)
