"""The games file's games and withdrawals, with its names matched to the entrants'."""

from collections.abc import Iterable, Sequence

from ...model.names import ambiguous_name, listed, name_key, slug, unknown_name
from ...model.problems import InvalidError, Problem, UserError
from ...model.tournament import Game, Row, Withdrawal, player_key
from .game_rows import WITHDRAWN, game_in, is_filled, quoted, score_in
from .games_table import is_blank, is_games_file, table_in
from .games_writing import with_rows, with_scores, without_rows

__all__ = [
    "Names",
    "games_in",
    "is_games_file",
    "rows_as_typed",
    "score_in",
    "with_rows",
    "with_scores",
    "without_rows",
]

MOST_PROBLEMS = 20

# The slug of a dash is empty.
_NO_OPPONENT = ("", "bye")


class Names:
    """Players, found by their names as people retype them."""

    def __init__(self, names: Iterable[str]) -> None:
        self._by_key: dict[str, list[str]] = {}
        for name in dict.fromkeys(names):
            self._by_key.setdefault(player_key(name), []).append(name)

    def admit(self, name: str) -> None:
        """Unless it is a spelling of one that is known."""
        self._by_key.setdefault(player_key(name), [name])

    def get(self, text: str) -> str | None:
        alike = self._by_key.get(player_key(text), [])
        if text in alike:
            return text
        if len(alike) > 1:
            raise UserError(ambiguous_name(text, alike))
        return alike[0] if alike else None

    def unknown(self, text: str, remedy: str) -> Problem:
        spellings = {name_key(alike[0]): alike[0] for alike in self._by_key.values()}
        near = unknown_name(text, "", spellings).suggestions
        if near:
            remedy = f"Did you mean {listed(near, 'or')}? {remedy}"
        finding = f"{quoted(text)} is not an entrant."
        return Problem("unknown-player", finding, remedy, subject=text, suggestions=near)


def _refuse_if_many(problems: Sequence[Problem]) -> None:
    if len(problems) >= MOST_PROBLEMS:
        raise InvalidError(*problems)


def rows_as_typed(content: bytes, file: str) -> list[Row]:
    if is_blank(content):
        return []
    table = table_in(content, file)
    rows = []
    problems: list[Problem] = []
    for row in table.rows:
        try:
            if is_filled(table, row):
                rows.append(game_in(table, row))
        except UserError as error:
            problems += [problem.at(file, row.line) for problem in error.problems]
            _refuse_if_many(problems)
    if problems:
        raise InvalidError(*problems)
    return rows


def _known_names(rows: Sequence[Row], players: Iterable[str]) -> Names:
    """The entrants, and those who played and then withdrew, whose lists may be gone."""
    names = Names(players)
    withdrawn = {player_key(row.player) for row in rows if isinstance(row, Withdrawal)}
    for row in rows:
        if isinstance(row, Game):
            for name in row.players:
                if player_key(name) in withdrawn:
                    names.admit(name)
    return names


def _entrant(text: str, names: Names) -> str:
    if name := names.get(text):
        return name
    remedy = (
        "Correct the name, or put his list in the folder. "
        f"If he has left, add a row with his name and the opponent {WITHDRAWN}."
    )
    raise UserError(names.unknown(text, remedy))


def _matched_withdrawal(row: Withdrawal, names: Names) -> Withdrawal:
    if name := names.get(row.player):
        return row._replace(player=name)
    remedy = "He has no list and has played no game: correct the name, or delete the row."
    problem = names.unknown(row.player, remedy)
    # One who left before the first round has no game to vouch for his name.
    if row.round == 1 and not problem.suggestions:
        return row
    raise UserError(problem)


def _matched_game(row: Game, names: Names) -> Game:
    player = _entrant(row.player, names)
    typed = row.opponent or ""
    if slug(typed) in _NO_OPPONENT and not names.get(typed):
        return row._replace(player=player, opponent=None)
    return row._replace(player=player, opponent=_entrant(typed, names))


def games_in(content: bytes, file: str, players: Iterable[str]) -> tuple[Row, ...]:
    """Each name is spelled as in `players`. An empty file has no games."""
    typed = rows_as_typed(content, file)
    names = _known_names(typed, players)
    rows: list[Row] = []
    problems: list[Problem] = []
    for row in typed:
        try:
            if isinstance(row, Game):
                rows.append(_matched_game(row, names))
            else:
                rows.append(_matched_withdrawal(row, names))
        except UserError as error:
            problems += [problem.at(file, row.line) for problem in error.problems]
            _refuse_if_many(problems)
    if problems:
        raise InvalidError(*problems)
    return tuple(rows)
