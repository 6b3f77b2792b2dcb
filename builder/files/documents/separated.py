"""Text as a Document, with the cells of any table in it: CSV, tabs or Markdown's pipes."""

import csv
import io
import re
from collections.abc import Sequence

from ...model.document import Document, Line
from .aligned import aligned_rows
from .decoding import lines_of
from .details import detail_lines, with_details
from .headings import is_header
from .layout import Row
from .spreadsheet_cells import SEPARATORS
from .tables import table_lines, tidy_row

_PIPE = re.compile(r"(?<!\\)\|")
_MARKDOWN_ESCAPE = re.compile(r'(\\[\\"])|\\([^\w\s])')  # a name in quotes needs the first kept
_QUOTED_REPLY = re.compile(r"^(?: *>)+ ?")
_EXCELS_HINT = re.compile(r'"?sep=."?[;,\t]*', re.IGNORECASE)
# With fewer, tabs only line up a typed list's counts or prices.
_FEWEST_HEADLESS_COLUMNS = 3


def _split(line: str, separator: str) -> list[str]:
    line = _QUOTED_REPLY.sub("", line)
    if separator not in line:
        return []
    if separator == "|":
        inside = line.strip().removeprefix("|").removesuffix("|")
        return [_MARKDOWN_ESCAPE.sub(r"\1\2", cell) for cell in _PIPE.split(inside)]
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        # Its quotation marks are a name's own.
        return line.split(separator)


def _header_in(lines: Sequence[str]) -> tuple[str, int] | None:
    """The separator of the first header, and how many columns it has."""
    for line in lines:
        for separator in SEPARATORS:
            if separator not in line:
                continue
            cells = [cell.strip() for cell in _split(line, separator)]
            if is_header(cells):
                return separator, len(cells)
    return None


def _commonest_separator(lines: Sequence[str], separators: str) -> str:
    return max(separators, key=lambda separator: sum(separator in line for line in lines))


def _typed_row(number: int, line: str, separator: str, width: int) -> Row:
    cells = _split(line, separator)
    # Sentences have commas too.
    if not cells or (separator in ",;" and len(cells) != width):
        return Row(number, (), line)
    return tidy_row(number, cells)


def _headless_rows(lines: Sequence[str]) -> list[Row]:
    text = "".join(lines)
    if "\t" not in text and "|" not in text:
        return []
    separator = _commonest_separator(lines, "\t|")
    rows = [_typed_row(number, line, separator, 0) for number, line in enumerate(lines, 1)]
    widths = {len(row.cells) for row in rows if row.cells}
    if len(widths) == 1 and min(widths) >= _FEWEST_HEADLESS_COLUMNS:
        return rows
    return []


def _read_lines(lines: Sequence[str], file: str) -> tuple[Line, ...]:
    if header := _header_in(lines):
        rows = [_typed_row(number, line, *header) for number, line in enumerate(lines, 1)]
    else:
        rows = aligned_rows(lines) or _headless_rows(lines)
    if rows:
        return table_lines(rows, file)
    return tuple(Line(number, line) for number, line in enumerate(lines, 1))


def text_document(text: str, file: str) -> Document:
    lines = lines_of(text)
    details = detail_lines(lines)
    if not details:
        return Document(file, _read_lines(lines, file))
    others = ["" if number in details else line for number, line in enumerate(lines, 1)]
    return Document(file, tuple(with_details(_read_lines(others, file), details)))


def csv_rows(text: str) -> list[Row]:
    """They are numbered as a spreadsheet does it, even if a cell has several lines."""
    lines = lines_of(text)
    if _EXCELS_HINT.fullmatch(lines[0]):
        lines[0] = ""
    header = _header_in(lines)
    separator = header[0] if header else _commonest_separator(lines, SEPARATORS)
    stream = io.StringIO("\n".join(lines))
    try:
        records = list(csv.reader(stream, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        # A stray quotation mark must not swallow the rows below it.
        records = [_split(line, separator) or [line] for line in lines]
    return [tidy_row(number, cells) for number, cells in enumerate(records, 1)]


def tabbed_text(rows: Sequence[Row]) -> str:
    """The rows as a spreadsheet would paste them, each on the line of its number."""
    width = max((len(row.cells) for row in rows), default=0)
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    for row in rows:
        padding = [""] * (width - len(row.cells))
        writer.writerow([*row.cells, *padding] if any(row.cells) else [])
    return text.getvalue()
