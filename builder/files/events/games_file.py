"""The games file's games and withdrawals, with its names matched to the entrants'."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from ...model.names import ambiguous_name, listed, name_key, slug, unknown_name
from ...model.problems import InvalidError, Problem, UserError
from ...model.tournament import Game, Row, Withdrawal, player_key
from ...model.version_marks import without_version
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
    """Players, found by their names as people retype them in these rows."""

    def __init__(self, names: Iterable[str], rows: Iterable[Row]) -> None:
        self._by_key: dict[str, list[str]] = {}
        for name in dict.fromkeys(names):
            self._by_key.setdefault(player_key(name), []).append(name)
        self._rounds: dict[str, set[int]] = defaultdict(set)
        for row in rows:
            if isinstance(row, Game):
                for name in row.players:
                    self._rounds[player_key(name)].add(row.round)

    def _are_two_people(self, one: str, other: str) -> bool:
        """Nobody plays twice in a round."""
        return not self._rounds[player_key(one)].isdisjoint(self._rounds[player_key(other)])

    def _alike(self, text: str) -> list[str]:
        if alike := self._by_key.get(player_key(text)):
            return alike
        plain = without_version(text)
        return [] if self._are_two_people(text, plain) else self._by_key.get(player_key(plain), [])

    def admit(self, name: str) -> None:
        """Unless it is a spelling of one that is known."""
        if not self._alike(name):
            self._by_key[player_key(name)] = [name]

    def get(self, text: str) -> str | None:
        alike = self._alike(text)
        if text in alike:
            return text
        if len(alike) > 1:
            raise UserError(ambiguous_name(text, alike))
        return alike[0] if alike else None

    def near(self, text: str) -> tuple[str, ...]:
        """Those of whom it may be a misspelling."""
        names = (alike[0] for alike in self._by_key.values())
        spellings = {name_key(name): name for name in names if not self._are_two_people(text, name)}
        return unknown_name(text, "", spellings).suggestions

    def unknown(self, text: str, remedy: str) -> Problem:
        near = self.near(text)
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


def _seated(rows: Sequence[Row]) -> list[str]:
    games = (row for row in rows if isinstance(row, Game))
    return list(dict.fromkeys(name for game in games for name in game.players))


def _known_names(rows: Sequence[Row], players: Iterable[str]) -> Names:
    """The entrants, and those who played and then withdrew, whose lists may be gone."""
    names = Names(players, rows)
    withdrawn = {player_key(row.player) for row in rows if isinstance(row, Withdrawal)}
    gone = [name for name in _seated(rows) if player_key(name) in withdrawn and not names.get(name)]
    # A misspelt entrant would become a player of his own, and take the entrant's points.
    beyond_doubt = [name for name in gone if not names.near(name)]
    for name in beyond_doubt:
        names.admit(name)
    return names


def _entrant(text: str, names: Names) -> str:
    if name := names.get(text):
        return name
    remedy = "Correct the name, or put the player's list in the folder."
    if not names.near(text):
        remedy += f" If the player has left, add a row with the name and the opponent {WITHDRAWN}."
    raise UserError(names.unknown(text, remedy))


def _matched_withdrawal(row: Withdrawal, names: Names) -> Withdrawal:
    if name := names.get(row.player):
        return row._replace(player=name)
    remedy = "Correct the name, put the player's list in the folder, or delete the row."
    problem = names.unknown(row.player, remedy)
    # One who left before the first round has no game to vouch for his name.
    if row.round == 1 and not problem.suggestions:
        return row
    raise UserError(problem)


def _bye(row: Game, player: str) -> Game:
    """A score for the other side shows that there was one."""
    if row.opponent_score is not None:
        finding = f"{player} has no opponent in round {row.round}, but there is a score for one."
        remedy = "Write the opponent's name or, for a bye, empty the scores."
        raise UserError(Problem("scored-bye", finding, remedy, subject=player))
    return row._replace(player=player, opponent=None)


def _matched_game(row: Game, names: Names) -> Game:
    player = _entrant(row.player, names)
    typed = row.opponent or ""
    if slug(typed) in _NO_OPPONENT and not names.get(typed):
        return _bye(row, player)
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
