"""Changes to the games file. Every row that a change is not about keeps its bytes."""

import csv
import io
from collections.abc import Collection, Iterable, Sequence

from ...model.problems import Problem, UserError
from ...model.tournament import Game, Withdrawal, player_key
from ..documents.spreadsheet_cells import not_a_formula
from .game_rows import WITHDRAWN
from .games_table import BYTE_ORDER_MARK, COLUMNS, GamesTable, Row, is_blank, table_in

_LINE_ENDS = "\r\n"
_NEW_FILE = f"{','.join(COLUMNS)}\n".encode()


def _end_of(line: str) -> str:
    return line[len(line.rstrip(_LINE_ENDS)) :]


def _line(table: GamesTable, cells: Sequence[object], end: str) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=table.separator, lineterminator=_LINE_ENDS).writerow(cells)
    return text.getvalue().removesuffix(_LINE_ENDS) + end


def _score_text(table: GamesTable, score: float | None) -> str:
    if score is None:
        return ""
    text = f"{score:.12g}"
    # A spreadsheet that saves with semicolons would take 3.5 for a date.
    return text.replace(".", ",") if table.separator == ";" else text


def _cells(table: GamesTable, row: Game | Withdrawal) -> list[object]:
    values: dict[str, object] = {"round": row.round, "player": not_a_formula(row.player)}
    if isinstance(row, Withdrawal):
        values["opponent"] = WITHDRAWN
    else:
        values["table"] = row.table
        values["opponent"] = not_a_formula(row.opponent)
        values["player_score"] = _score_text(table, row.player_score)
        values["opponent_score"] = _score_text(table, row.opponent_score)
    cells: list[object] = [None] * len(table.headings.cells)
    for column, value in values.items():
        cells[table.columns[column]] = value
    return cells


def _encoded(table: GamesTable, text: str) -> bytes:
    try:
        return text.encode(table.codec)
    except UnicodeEncodeError as error:
        finding = f"It is saved in a form that has no {text[error.start]}, which a name needs."
        remedy = "Save it from the spreadsheet as CSV UTF-8, and try again."
        raise UserError(Problem("games-encoding", finding, remedy, file=table.file)) from None


def _new_file(file: str, rows: Iterable[Game | Withdrawal]) -> bytes:
    content = with_rows(_NEW_FILE, file, rows)
    # Excel reads a CSV file as UTF-8 only if it starts with the mark.
    return content if content.isascii() else BYTE_ORDER_MARK.encode() + content


def with_rows(content: bytes, file: str, rows: Iterable[Game | Withdrawal]) -> bytes:
    """The file with these at its end, in its own encoding, separator, columns and line ends."""
    if is_blank(content):
        return _new_file(file, rows)
    table = table_in(content, file)
    end = _end_of(table.lines[table.headings.last_line - 1]) or "\n"
    text = "".join(_line(table, _cells(table, row), end) for row in rows)
    if text and not _end_of(table.lines[-1]):
        text = end + text
    return content + _encoded(table, text)


def _row_at(table: GamesTable, line: int) -> Row:
    for row in table.rows:
        if row.line == line:
            return row
    finding = "There is no game on this line."
    remedy = "Look at the games again, since they have changed."
    raise UserError(Problem("no-such-game", finding, remedy, file=table.file, line=line))


def with_scores(
    content: bytes, file: str, line: int, player_score: float | None, opponent_score: float | None
) -> bytes:
    """The file with other scores for the game on that line. None takes a score away."""
    table = table_in(content, file)
    row = _row_at(table, line)
    cells = row.cells + [""] * (len(table.headings.cells) - len(row.cells))
    cells[table.columns["player_score"]] = _score_text(table, player_score)
    cells[table.columns["opponent_score"]] = _score_text(table, opponent_score)
    lines = list(table.lines)
    end = _end_of(lines[row.last_line - 1])
    lines[row.line - 1 : row.last_line] = [_line(table, cells, end)]
    return _encoded(table, "".join(lines))


def with_player_renamed(content: bytes, file: str, old: str, new: str) -> bytes:
    """However the old name was spelt."""
    table = table_in(content, file)
    lines = list(table.lines)
    for row in reversed(table.rows):
        cells = list(row.cells)
        for column in ("player", "opponent"):
            if player_key(table.cell(row, column)) == player_key(old):
                cells[table.columns[column]] = str(not_a_formula(new))
        if cells != row.cells:
            end = _end_of(lines[row.last_line - 1])
            lines[row.line - 1 : row.last_line] = [_line(table, cells, end)]
    return _encoded(table, "".join(lines))


def without_rows(content: bytes, file: str, lines: Collection[int]) -> bytes:
    """The file less the rows that start on those lines."""
    table = table_in(content, file)
    kept = list(table.lines)
    for line in sorted(set(lines), reverse=True):
        del kept[line - 1 : _row_at(table, line).last_line]
    return _encoded(table, "".join(kept))
