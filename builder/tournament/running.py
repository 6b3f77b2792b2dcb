"""A tournament as its three files give it, and the steps that add to its games file."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..files.events.event_file import Event
from ..files.events.games_file import Names, games_in, rows_as_typed, with_rows
from ..loading.submissions import Submission
from ..model.names import counted
from ..model.problems import InvalidError, Problem, UserError
from ..model.tournament import Game, Row, Withdrawal, player_key
from . import record
from .checks import check_games
from .entrants import Entrant, check_entries, entrants_of, second_names
from .pairing import Round, next_players, next_round
from .ranking import Standing, standings


class Tournament(NamedTuple):
    event: Event
    submissions: Sequence[Submission]
    entrants: Sequence[Entrant]
    file: str  # the name of the games file
    content: bytes  # of the games file; none before the first round
    rows: Sequence[Row]

    @property
    def games(self) -> list[Game]:
        return record.games_in(self.rows)

    @property
    def last_round(self) -> int:
        return record.last_round(self.rows)

    def with_content(self, content: bytes) -> "Tournament":
        rows = games_in(content, self.file, (entrant.name for entrant in self.entrants))
        return self._replace(content=content, rows=rows)


def with_withdrawals(content: bytes, file: str, players: list[str], gone: Iterable[str]) -> bytes:
    """It comes before the names are matched, since a player's list may have left with him."""
    rows = rows_as_typed(content, file)
    names = Names(players, rows)
    for game in record.games_in(rows):
        for player in game.players:
            names.admit(player)
    already = {player_key(player) for player in record.withdrawn(rows)}
    added = []
    for text in gone:
        name = names.get(text)
        if name is None:
            raise InvalidError(names.unknown(text, "Give the name as the standings do."))
        if player_key(name) not in already:
            already.add(player_key(name))
            added.append(Withdrawal(record.last_round(rows) + 1, name))
    return with_rows(content, file, added)


def tournament_of(
    submissions: Sequence[Submission],
    event: Event,
    content: bytes,
    file: str,
    withdrawing: Sequence[str] = (),
) -> Tournament:
    """Those who are withdrawing get their rows in its `content`, and miss the next round."""
    entrants = entrants_of(submissions, event)
    if withdrawing:
        players = [entrant.name for entrant in entrants]
        content = with_withdrawals(content, file, players, withdrawing)
    tournament = Tournament(event, submissions, entrants, file, b"", ()).with_content(content)
    seated = {name for game in tournament.games for name in game.players}
    doubles = second_names(submissions, seated)
    distinct = [entrant for entrant in entrants if entrant.name not in doubles]
    return tournament._replace(entrants=distinct)


def _of_the_entries(tournament: Tournament) -> list[Problem]:
    try:
        check_entries(tournament.submissions)
    except UserError as error:
        return list(error.problems)
    return []


def obstacles(tournament: Tournament) -> list[Problem]:
    """Why the next round cannot be paired, if it cannot."""
    problems = _of_the_entries(tournament)
    try:
        next_players(tournament.entrants, tournament.rows, tournament.event, tournament.file)
    except UserError as error:
        problems += error.problems
    return problems


def paired(tournament: Tournament, seed: int | None = None) -> tuple[Tournament, Round]:
    """The tournament with its next round, and that round."""
    if problems := obstacles(tournament):
        raise InvalidError(*problems)
    new = next_round(tournament.entrants, tournament.rows, tournament.event, seed)
    return tournament.with_content(with_rows(tournament.content, tournament.file, new.games)), new


def illegal_lists(tournament: Tournament, games: Sequence[Game]) -> list[Problem]:
    """Advice on each player of these games whose list is not legal."""
    playing = {player for game in games for player in game.players}
    advice = []
    for name, _, muster in tournament.entrants:
        if name in playing and muster and not muster.legal:
            finding = f"{name} is paired, with a list that is not legal."
            remedy = "Check the entries to see why."
            advice.append(Problem("illegal-list", finding, remedy, severity="advice", subject=name))
    return advice


def table_of(tournament: Tournament) -> list[Standing]:
    """The standings, unless a game cannot have been played as it is written."""
    check_games(tournament.rows, tournament.file)
    event = tournament.event
    return standings(tournament.entrants, tournament.rows, event.scoring, event.rounds)


def doubts(tournament: Tournament) -> list[Problem]:
    """Advice on what the standings leave out."""
    problems = _of_the_entries(tournament)
    if unfinished := [game for game in tournament.games if not game.is_finished]:
        finding = f"The standings leave out {counted(len(unfinished), 'game')} with no scores yet."
        problems.append(Problem("not-counted", finding).at(tournament.file, unfinished[0].line))
    for finding in record.rounds_beyond(tournament.event.rounds, tournament.last_round):
        problems.append(Problem("more-rounds-than-planned", finding))
    return [replace(problem, severity="advice") for problem in problems]
