"""The Rounds tab: the next round's button, every round's scores, and who is playing."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ...model.names import listed
from ...model.tournament import Game, player_key
from ...report.standings import missing_games
from ...tournament import Entrant, Standing, standings
from ...tournament.concessions import concessions_in
from ...tournament.record import can_take_back, rounds_beyond
from ..views.parts import Button
from .day import Day
from .seats import Seat
from .wording import CONCEDING, awaited_scores, illegal_lists, other_obstacles

MINUS = "minus-scores"


class ScoreField(NamedTuple):
    player: str
    about: str
    action: str
    label: str
    score: str
    is_lacking: bool  # though the opponent has one


class Table(NamedTuple):
    id: str
    number: int | None
    seats: tuple[ScoreField, ScoreField]


class Round(NamedTuple):
    number: int
    progress: str
    tables: list[Table]
    notes: list[str]
    is_latest: bool
    is_unfolded: bool
    can_be_taken_back: bool


class Player(NamedTuple):
    name: str
    about: str
    button: Button


class RoundsTab(NamedTuple):
    coming: int | None  # None after the event's last round
    is_finished: bool
    doubts: list[str]  # about the entries
    awaited: list[str]
    advice: list[str]
    rounds: list[Round]  # the latest first
    players: list[Player]
    has_minus: bool
    conceding: str = CONCEDING


def _field(seat: Seat, game: Game, armies: Mapping[str, str]) -> ScoreField:
    scores = [game.player_score, game.opponent_score]
    score, other = scores if seat.is_first_in(game) else reversed(scores)
    is_lacking = score is None and other is not None
    text = "" if score is None else f"{score:.12g}"
    about = armies.get(seat.player, "")
    return ScoreField(seat.player, about, seat.action, seat.label, text, is_lacking)


def _table(game: Game, opponent: str, armies: Mapping[str, str]) -> Table:
    first = _field(Seat(game.round, game.player, opponent), game, armies)
    second = _field(Seat(game.round, opponent, game.player), game, armies)
    return Table(f"table-{first.action}", game.table, (first, second))


def _standings_before(day: Day, earlier: list[Game]) -> dict[str, Standing]:
    entrants = [Entrant(standing.player, standing.side) for standing in day.standings]
    table = standings(entrants, earlier, day.event.scoring)
    seated = {name for game in day.games_of(day.latest) for name in game.players}
    return {standing.player: standing for standing in table if standing.player in seated}


def _given_up(day: Day) -> Iterator[str]:
    """By the latest round. It is worked out afresh, since the file does not record it."""
    earlier = [game for game in day.games if game.round < day.latest]
    before = _standings_before(day, earlier)
    meetings = defaultdict(list)
    for game in earlier:
        meetings[frozenset(game.players)].append(game)
    for game in day.games_of(day.latest):
        for concession in concessions_in(game, meetings[frozenset(game.players)], before):
            yield concession.finding


def _round(day: Day, number: int, armies: Mapping[str, str]) -> Round:
    games = day.games_of(number)
    tables = [_table(game, game.opponent, armies) for game in games if game.opponent]
    waiting = sum(not game.is_finished for game in games)
    notes = [f"{game.player} has the bye, which is a win." for game in games if game.is_bye]
    is_latest = number == day.latest
    if is_latest:
        notes += _given_up(day)
    return Round(
        number=number,
        progress=f"{len(tables) - waiting} of {len(tables)} scored",
        tables=tables,
        notes=notes,
        is_latest=is_latest,
        is_unfolded=is_latest or waiting > 0,
        can_be_taken_back=can_take_back(number, day.rows),
    )


def _players(day: Day, armies: Mapping[str, str]) -> Iterator[Player]:
    for standing in sorted(day.standings, key=lambda standing: player_key(standing.player)):
        name = standing.player
        if standing.withdrawn:
            yield Player(name, "Withdrawn", Button("Bring back", "bring-back", name))
        else:
            yield Player(name, armies.get(name, ""), Button("Withdraw", "withdraw", name))


def _latecomers(day: Day) -> Iterator[str]:
    seated = {name for game in day.games_of(day.latest) for name in game.players}
    names = [name for name in day.playing if name not in seated]
    if not seated or not names:
        return
    if not day.is_all_paired:
        yield f"{listed(names)} will join in round {day.latest + 1}."
    if can_take_back(day.latest, day.rows):
        yield f"To seat {listed(names)} in round {day.latest}, take it back and pair it again."


def _armies(day: Day) -> dict[str, str]:
    return {
        entrant.name: " · ".join(filter(None, (entrant.side, entrant.muster.army.name)))
        for entrant in day.entrants
        if entrant.muster
    }


def rounds_tab(day: Day, form: Mapping[str, str]) -> RoundsTab:
    armies = _armies(day)
    numbers = sorted({game.round for game in day.games}, reverse=True)
    return RoundsTab(
        coming=None if day.is_all_paired else day.latest + 1,
        is_finished=day.is_finished,
        doubts=other_obstacles(day),
        awaited=list(awaited_scores(day)),
        advice=[
            *rounds_beyond(day.event.rounds, day.latest),
            *missing_games(day.standings),
            *_latecomers(day),
            *illegal_lists(day.running),
        ],
        rounds=[_round(day, number, armies) for number in numbers],
        players=list(_players(day, armies)),
        has_minus=MINUS in form,
    )
