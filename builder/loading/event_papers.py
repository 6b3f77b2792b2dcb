"""Telling a tournament's games and standings from the entries among which they may be kept."""

import re
from collections.abc import Sequence
from pathlib import PurePath

from ..files.documents.spreadsheet_cells import SEPARATORS
from ..files.events.games_table import USUAL_NAME, are_games_headings, ascii_lines
from ..model.names import slug
from ..model.problems import Problem, UserError

# Further down, a table is something that an entrant quotes beneath his list.
_MOST_ROWS_OF_TITLE = 3
_LONGEST_HEADINGS = 2000
_STANDINGS_HEADINGS = {"rank", "player", "points", "wins", "draws", "losses"}
# Such as games.ods, games.csv.bak or Excel's "Backup of games.xlk", which may not be readable.
_COPY_OF_THE_GAMES = re.compile(
    rf"(?:backup of )?{PurePath(USUAL_NAME).stem}(?:\.csv)?\.(?:csv~?|bak|xlk|xls|ods|numbers)"
)


def _first_rows(content: bytes, name: str) -> list[list[str]]:
    if not content.startswith(b"PK\3\4"):
        lines = [line for line in ascii_lines(content) if line.strip(f" {SEPARATORS}")]
        first = lines[: _MOST_ROWS_OF_TITLE + 1]
        return [re.split(f"[{SEPARATORS}]", line[:_LONGEST_HEADINGS]) for line in first]
    if b"xl/workbook" not in content:
        return []
    from ..files.documents.workbook import worksheets_in

    try:
        sheets = worksheets_in(content, name)
    except UserError:
        return []
    rows = [list(row.cells) for sheet in sheets[:1] for row in sheet.rows if any(row.cells)]
    return rows[: _MOST_ROWS_OF_TITLE + 1]


def _are_standings_headings(cells: Sequence[str]) -> bool:
    """In a table, in aligned text or as the keys of JSON."""
    return _STANDINGS_HEADINGS.issubset(slug(" ".join(cells)).split("-"))


def _has_their_headings(content: bytes, name: str) -> bool:
    rows = _first_rows(content, name)
    return any(are_games_headings(row) or _are_standings_headings(row) for row in rows)


def refuse_event_paper(content: bytes, file: str) -> None:
    if _has_their_headings(content, file):
        finding = "It holds a tournament's games or standings, and no force."
        raise UserError(Problem("is-an-event-paper", finding, "Choose a force.", file=file))


def is_event_paper(content: bytes, name: str) -> bool:
    """Whether it is a games file, a spreadsheet's copy of one, or the standings."""
    if _COPY_OF_THE_GAMES.fullmatch(PurePath(name).name.lower()):
        return True
    return _has_their_headings(content, name)
