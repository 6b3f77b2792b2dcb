"""One row of the games file as a game or a withdrawal, with its names as they were typed."""

import re

from ...model.names import slug
from ...model.problems import Problem, UserError
from ...model.tournament import Game, Withdrawal
from ..documents.spreadsheet_cells import unguarded
from .games_table import COLUMNS, GamesTable, Row, are_games_headings

WITHDRAWN = "withdrawn"
MOST_NUMBER = 999

_WHOLE_NUMBER = re.compile(r"(\d{1,3})(?:[.,]0+)?")
_SCORE = re.compile(r"[+-]?(?:\d{1,9}(?:[.,]\d{0,20})?|[.,]\d{1,20})")
_THOUSANDS_OR_DECIMALS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
_DASHES = str.maketrans("−–—", "---")
_LONGEST_QUOTED = 60


def quoted(text: str) -> str:
    if len(text) > _LONGEST_QUOTED:
        text = f"{text[:_LONGEST_QUOTED]}…"
    return f'"{text}"'


def score_in(text: str) -> float | None:
    """None if there is none yet."""
    figures = unguarded(text.strip()).translate(_DASHES)
    if figures in ("", "-"):
        return None
    if not _SCORE.fullmatch(figures):
        finding = f"{quoted(text)} is not a score."
        remedy = "Write a number, such as 12, 0 or 2.5. The higher one wins."
        raise UserError(Problem("bad-score", finding, remedy, subject=text))
    if _THOUSANDS_OR_DECIMALS.fullmatch(figures):
        finding = f"The score {text} may be in thousands, or have three decimals."
        remedy = "Write it with no mark between thousands, and two decimals at most."
        raise UserError(Problem("ambiguous-score", finding, remedy, subject=text))
    score = float(figures.replace(",", "."))
    return int(score) if score.is_integer() else score


def _number(text: str, column: str) -> int:
    whole = _WHOLE_NUMBER.fullmatch(text)
    if whole and int(whole[1]):
        return int(whole[1])
    finding = f"The {column} cannot be {quoted(text)}." if text else f"This row has no {column}."
    remedy = f"Write a whole number from 1 to {MOST_NUMBER}, or delete the row if it is no game."
    raise UserError(Problem(f"bad-{column}", finding, remedy, subject=text))


def is_filled(table: GamesTable, row: Row) -> bool:
    """Rows of the organiser's own notes are not, nor are the headings once more."""
    has_text = any(table.cell(row, column) for column in COLUMNS)
    return has_text and not are_games_headings(row.cells)


def _refuse_overflow(table: GamesTable, row: Row) -> None:
    """A decimal comma among commas would move a score into the next column."""
    beyond = row.cells[len(table.headings.cells) :]
    if any(_SCORE.fullmatch(cell.strip()) for cell in beyond):
        finding = "This row has a number beyond the last heading."
        remedy = "Write any decimals with a point, as in 2.5, or give that column a heading."
        raise UserError(Problem("cell-without-heading", finding, remedy))


def _withdrawal(table: GamesTable, row: Row, number: int, player: str) -> Withdrawal:
    if any(table.cell(row, column) for column in ("table", "player_score", "opponent_score")):
        finding = f"This row has a table or a score, so it is not clear that {player} withdrew."
        remedy = (
            "If so, empty those cells. If it was the opponent, "
            "put the name back, score the game, and give the withdrawal a row of its own."
        )
        raise UserError(Problem("unclear-withdrawal", finding, remedy, subject=player))
    return Withdrawal(number, player, row.line)


def game_in(table: GamesTable, row: Row) -> Game | Withdrawal:
    """Its errors have no place yet."""
    _refuse_overflow(table, row)
    number = _number(table.cell(row, "round"), "round")
    player = unguarded(table.cell(row, "player"))
    opponent = unguarded(table.cell(row, "opponent"))
    if not player:
        remedy = "Write the name. For a bye, it is the opponent that is left empty."
        raise UserError(Problem("no-player", "This row has no player.", remedy))
    if slug(opponent) == WITHDRAWN:
        return _withdrawal(table, row, number, player)
    place = table.cell(row, "table")
    return Game(
        round=number,
        table=_number(place, "table") if place.translate(_DASHES).strip("-") else None,
        player=player,
        opponent=opponent or None,
        player_score=score_in(table.cell(row, "player_score")),
        opponent_score=score_in(table.cell(row, "opponent_score")),
        line=row.line,
    )
