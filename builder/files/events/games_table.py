"""The games file as a table, with all that is needed to write to it in its own manner."""

import csv
import io
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ...model.names import listed, name_key, printable
from ...model.problems import Problem, UserError
from ..documents.spreadsheet_cells import SEPARATORS

USUAL_NAME = "games.csv"
COLUMNS = ("round", "table", "player", "opponent", "player_score", "opponent_score")
MOST_BYTES = 1_000_000
MOST_LINES = 20_000
BYTE_ORDER_MARK = "\ufeff"

_COLUMN_BY_KEY = {name_key(column): column for column in COLUMNS}
# No other table has all of these.
_TELLING_COLUMNS = {"round", "player", "opponent"}
_MOST_LINES_OF_TITLE = 20
_LONGEST_HEADINGS = 10_000
_WORKBOOK_STARTS = (b"PK\3\4", b"\xd0\xcf\x11\xe0")
_SAVE_AS_CSV = "Save it from the spreadsheet as CSV UTF-8."


class Row(NamedTuple):
    line: int
    last_line: int  # a cell may have several
    cells: list[str]


class GamesTable(NamedTuple):
    file: str
    codec: str
    lines: list[str]  # each with its own end
    separator: str
    headings: Row
    columns: Mapping[str, int]
    rows: list[Row]

    def cell(self, row: Row, column: str) -> str:
        place = self.columns[column]
        return printable(row.cells[place]) if place < len(row.cells) else ""


def _refusal(code: str, finding: str, remedy: str, file: str, line: int | None = None) -> UserError:
    return UserError(Problem(code, finding, remedy, file=file, line=line))


def _columns_in(cells: Sequence[str]) -> list[str | None]:
    return [_COLUMN_BY_KEY.get(name_key(cell)) for cell in cells]


def are_games_headings(cells: Sequence[str]) -> bool:
    return _TELLING_COLUMNS.issubset(_columns_in(cells))


def _headings_in(lines: Sequence[str]) -> tuple[int, str] | None:
    """How many lines are above them, and their separator."""
    for above, line in enumerate(lines[: _MOST_LINES_OF_TITLE + 1]):
        for separator in SEPARATORS:
            if are_games_headings(line[:_LONGEST_HEADINGS].split(separator)):
                return above, separator
    return None


def _lines_in(content: bytes, codec: str) -> list[str]:
    return io.StringIO(content.decode(codec), newline="").readlines()


def ascii_lines(content: bytes) -> list[str]:
    """Enough to see headings by, in a file of any kind. UTF-16 adds only zeros to ASCII."""
    letters = content.replace(b"\0", b"").replace(b"\xa0", b" ")
    return letters.decode("ascii", errors="ignore").splitlines()


def is_games_file(content: bytes) -> bool:
    """Whether it has a games file's headings, whatever is wrong beneath them."""
    return _headings_in(ascii_lines(content)) is not None


def _rows(lines: Sequence[str], above: int, separator: str, file: str) -> Iterator[Row]:
    unmarked = (line.removeprefix(BYTE_ORDER_MARK) for line in lines[above:])
    reader = csv.reader(unmarked, delimiter=separator, skipinitialspace=True, strict=True)
    line = above + 1
    try:
        for cells in reader:
            last_line = above + reader.line_num
            yield Row(line, last_line, cells)
            line = last_line + 1
    except csv.Error:
        finding = "A quotation mark here does not close at the end of its cell."
        raise _refusal("stray-quote", finding, "Remove it.", file, line) from None


def _places(headings: Row, file: str) -> dict[str, int]:
    found = _columns_in(headings.cells)
    if missing := [column for column in COLUMNS if column not in found]:
        finding = f"No column is headed {listed(missing, 'or')}."
        remedy = f"The headings are {listed(COLUMNS)}, in any order."
        raise _refusal("missing-column", finding, remedy, file, headings.line)
    if doubled := [column for column in COLUMNS if found.count(column) > 1]:
        finding = f"Two columns are headed {doubled[0]}."
        raise _refusal("doubled-column", finding, "Rename one.", file, headings.line)
    return {column: found.index(column) for column in COLUMNS}


def _too_large(limit: str, file: str) -> UserError:
    finding = f"It has over {limit}, which is too much for a games file."
    return _refusal("games-too-large", finding, "Keep only this event's games in it.", file)


def _codec(content: bytes, file: str) -> str:
    # Every command that writes looks for the headings, and needs no library for that.
    from ..documents.decoding import codec_of

    if content.startswith(_WORKBOOK_STARTS):
        finding = "This is a workbook, and the games file is plain text."
        raise _refusal("games-not-text", finding, _SAVE_AS_CSV, file)
    if len(content) > MOST_BYTES:
        raise _too_large(f"{MOST_BYTES:,} bytes", file)
    try:
        return codec_of(content, file)
    except UserError:
        raise _refusal("games-not-text", "This is not plain text.", _SAVE_AS_CSV, file) from None


def is_blank(content: bytes) -> bool:
    """Whether it has nothing but spaces and any byte-order mark."""
    return len(content) <= MOST_BYTES and not content.strip(b" \t\r\n\0\xef\xbb\xbf\xff\xfe")


def table_in(content: bytes, file: str) -> GamesTable:
    codec = _codec(content, file)
    lines = _lines_in(content, codec)
    if len(lines) > MOST_LINES:
        raise _too_large(f"{MOST_LINES:,} lines", file)
    found = _headings_in(lines)
    if found is None:
        finding = "It does not start with all the headings of a games file."
        remedy = f"If it is one, make this its first row: {','.join(COLUMNS)}"
        raise _refusal("no-games-headings", finding, remedy, file, 1)
    above, separator = found
    headings, *rows = _rows(lines, above, separator, file)
    return GamesTable(file, codec, lines, separator, headings, _places(headings, file), rows)
