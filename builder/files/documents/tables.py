"""The rows of a sheet as lines, each cell under the column that it belongs to."""

import re
from collections.abc import Iterator, Sequence

from ...model.document import Column, Line
from ...model.problems import Problem, UserError
from .headings import is_header, is_heading
from .layout import Layout, Row, guessed_layout, headed_layout

MOST_COLUMNS = 200

_PRICES = (Column.POINTS, Column.POINTS_EACH)
_TICKS = {"x", "y", "yes", "true", "✓", "✔"}
_NOTHING = {"-", "–", "—", "n", "no", "none", "false", "n/a"}
_RULE = re.compile(r":?[-=]+:?")
# The apostrophe that keeps a spreadsheet from taking text for a formula.
_GUARD = re.compile(r"^'(?=\s*[-=+@0-9])")
_WHOLE_NUMBER = re.compile(r"([0-9]+)[.,]00?")


def _tidy(cell: str) -> str:
    cell = ", ".join(filter(None, map(str.strip, _GUARD.sub("", cell.strip()).splitlines())))
    whole = _WHOLE_NUMBER.fullmatch(cell)
    return whole[1] if whole else cell


def tidy_row(number: int, cells: Sequence[str], text: str = "") -> Row:
    return Row(number, [_tidy(cell) if cell else "" for cell in cells], text)


def _text(row: Row) -> str:
    """A label in one cell goes with the value in the next."""
    filled = [cell for cell in row.cells if cell]
    if len(filled) == 2 and is_heading(filled[0]):
        return f"{filled[0].removesuffix(':')}: {filled[1]}"
    return ", ".join(filled).replace(":, ", ": ")


def _text_line(row: Row) -> Line:
    return Line(row.number, row.text or _text(row))


def _cells(row: Row, layout: Layout, headings: Sequence[str]) -> dict[Column, str]:
    cells: dict[Column, list[str]] = {}
    for place, cell in enumerate(row.cells):
        column = layout.get(place, Column.NOTES)
        if not cell or column is None:
            continue
        if cell.lower() in _NOTHING and column != Column.COUNT:
            continue
        # A price that is a formula, never worked out, is no price.
        if column in _PRICES and cell.startswith("="):
            continue
        if place not in layout and place < len(headings) and cell.lower() in _TICKS:
            column, cell = Column.OPTIONS, headings[place]
        cells.setdefault(column, []).append(cell)
    return {column: ", ".join(texts) for column, texts in cells.items()}


def _line(row: Row, layout: Layout, headings: Sequence[str] = ()) -> Line:
    filled = [cell for cell in row.cells if cell]
    if filled and all(map(_RULE.fullmatch, filled)):
        return _text_line(row)._replace(is_header=True)
    is_labelled = len(filled) == 2 and filled[0].endswith(":")
    if not layout or is_labelled:
        return _text_line(row)
    return _text_line(row)._replace(cells=_cells(row, layout, headings))


def _headless_lines(rows: Sequence[Row]) -> Iterator[Line]:
    layout = guessed_layout(rows)
    for row in rows:
        line = _line(row, layout)
        is_troops = Column.UNIT in line.cells and len(line.cells) > 1
        yield line if is_troops else _line(row, {})


def _lines(rows: Sequence[Row]) -> Iterator[Line]:
    starts = [place for place, row in enumerate(rows) if is_header(row.cells)]
    if not starts:
        yield from _headless_lines(rows)
        return
    for row in rows[: starts[0]]:
        yield _line(row, {})
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=True):
        header, *below = rows[start:end]
        layout = headed_layout(header, below)
        yield _text_line(header)._replace(is_header=True)
        for row in below:
            yield _line(row, layout, header.cells)


def table_lines(rows: Sequence[Row], file: str) -> tuple[Line, ...]:
    for row in rows:
        if any(row.cells[MOST_COLUMNS:]):
            finding = f"This row has over {MOST_COLUMNS} columns."
            remedy = "Check that it is the right file."
            raise UserError(Problem("too-wide", finding, remedy, line=row.number, file=file))
    try:
        return tuple(_lines([row._replace(cells=row.cells[:MOST_COLUMNS]) for row in rows]))
    except UserError as error:
        raise UserError(*(problem.at(file, problem.line) for problem in error.problems)) from None
