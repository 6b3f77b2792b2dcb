"""The next Swiss round: the best of all the ways to pair the players."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations
from math import lcm
from random import Random
from typing import TYPE_CHECKING, NamedTuple
from zlib import crc32

from ..model.names import counted
from ..model.problems import InvalidError, Problem
from ..model.tournament import Game, Row
from .checks import check_finished, check_games
from .concessions import Concession, concessions_in
from .entrants import Entrant
from .matching import Pair, cheapest_pairs
from .ranking import Standing, exact, standings
from .record import games_in, last_round

if TYPE_CHECKING:
    from ..files.events.event_file import Event

MOST_PLAYERS = 512  # the work grows with the cube of their number
_SEEDS = 10_000

# The games so far, by who was in them. A bye has one player.
_History = Mapping[frozenset[str], Sequence[Game]]


class Round(NamedTuple):
    number: int
    games: tuple[Game, ...]  # by table, with any bye last
    concessions: tuple[Concession, ...]
    seed: int

    @property
    def problems(self) -> tuple[Problem, ...]:
        """The concessions, as advice."""
        return tuple(concession.problem for concession in self.concessions)


class _Cost(NamedTuple):
    """What is wrong with one game. No amount of a later fault outweighs an earlier one."""

    meetings: int = 0
    byes: int = 0
    same_side: int = 0
    bye_above_lowest: int = 0
    squared_gap: int = 0


def _history(rows: Sequence[Row]) -> _History:
    history = defaultdict(list)
    for game in games_in(rows):
        history[frozenset(game.players)].append(game)
    return history


def _whole_points(players: Sequence[Standing]) -> list[int]:
    """Each one's lead over the lowest, scaled until all are whole."""
    points = [exact(player.points) for player in players]
    scale = lcm(*(figure.denominator for figure in points))
    lowest = min(points)
    return [int((figure - lowest) * scale) for figure in points]


def _costs(players: Sequence[Standing], history: _History) -> dict[Pair, _Cost]:
    """By the players' places. The place after the last stands for the bye."""
    points = _whole_points(players)
    costs = {}
    for (one, first), (other, second) in combinations(enumerate(players), 2):
        costs[one, other] = _Cost(
            meetings=len(history.get(frozenset((first.player, second.player)), ())),
            same_side=int(first.side is not None and first.side == second.side),
            squared_gap=(points[one] - points[other]) ** 2,
        )
    if len(players) % 2:
        for place, player in enumerate(players):
            byes = len(history.get(frozenset([player.player]), ()))
            costs[place, len(players)] = _Cost(byes=byes, bye_above_lowest=points[place])
    return costs


def _seated(pair: Sequence[Standing], sides: Sequence[str]) -> list[str]:
    """The first side's player comes first, or else the one who stands higher."""
    higher, lower = pair
    if sides and higher.side != lower.side and (higher.side == sides[1] or lower.side == sides[0]):
        return [lower.player, higher.player]
    return [higher.player, lower.player]


def _games(
    number: int, players: Sequence[Standing], history: _History, sides: Sequence[str], seed: int
) -> list[Game]:
    pairs = cheapest_pairs(_costs(players, history), Random(f"{seed} {number}"))
    games: list[Game] = []
    byes = []
    for one, other in pairs:
        if other == len(players):
            byes.append(Game(number, None, players[one].player, None))
        else:
            player, opponent = _seated((players[one], players[other]), sides)
            games.append(Game(number, len(games) + 1, player, opponent))
    return games + byes


def _check_round(number: int, event: "Event") -> None:
    if event.rounds and number > event.rounds:
        finding = f"{event.name} has {counted(event.rounds, 'round')}, and the last is paired."
        remedy = "To play on, give the event more rounds."
        raise InvalidError(Problem("no-more-rounds", finding, remedy))


def _check_number_of(players: Sequence[Standing]) -> None:
    if len(players) < 2:
        finding = f"A round needs two players, and this one has {len(players)}."
        raise InvalidError(Problem("too-few-players", finding, "Add entries."))
    if len(players) > MOST_PLAYERS:
        finding = f"A round takes at most {MOST_PLAYERS} players, and this one has {len(players)}."
        raise InvalidError(Problem("too-many-players", finding, "Split the event."))


def next_players(
    entrants: Sequence[Entrant], games: Sequence[Row], event: "Event", file: str | None = None
) -> list[Standing]:
    """Those who play the next round, best first. Refuses if there cannot be one yet."""
    check_games(games, file)
    _check_round(last_round(games) + 1, event)
    check_finished(games, file)
    entered = {entrant.name for entrant in entrants}
    table = standings(entrants, games, event.scoring)
    players = [row for row in table if row.player in entered and not row.withdrawn]
    _check_number_of(players)
    return players


def next_round(
    entrants: Sequence[Entrant],
    games: Sequence[Row],
    event: "Event",
    seed: int | None = None,
    *,
    file: str | None = None,
) -> Round:
    """The seed chooses among equally good rounds. Problems name the games' `file`."""
    number = last_round(games) + 1
    players = next_players(entrants, games, event, file)
    if seed is None:
        seed = crc32(f"{event.name} {event.date} {number}".encode()) % _SEEDS
    history = _history(games)
    paired = _games(number, players, history, list(event.sides), seed)
    by_name = {row.player: row for row in players}
    concessions: list[Concession] = []
    for game in paired:
        concessions += concessions_in(game, history.get(frozenset(game.players), ()), by_name)
    return Round(number, tuple(paired), tuple(concessions), seed)
