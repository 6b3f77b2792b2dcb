"""The standings: by points, then the opponents' points, then the difference in scores."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from ..model.tournament import Game, Row, Scoring, Withdrawal, player_key
from .entrants import Entrant
from .record import games_in, missed_rounds, withdrawn


class Standing(NamedTuple):
    rank: int  # shared by players who are level on all three counts
    player: str
    points: float
    wins: int  # byes among them
    draws: int
    losses: int
    opponents_points: float
    score_difference: float
    byes: int
    side: str | None
    withdrawn: bool
    missed_rounds: tuple[int, ...] = ()  # in which he should have a game, and has none


class SideTotal(NamedTuple):
    side: str
    players: int
    points: float
    wins: int
    draws: int
    losses: int
    byes: int  # among the wins


class _Result(NamedTuple):
    """One game, as one of its players saw it."""

    opponent: str | None
    margin: Fraction


def exact(number: float) -> Fraction:
    """The number as it was written, so that 0.1 and 0.2 are level with 0.3."""
    return Fraction(str(number))


def _plain(number: Fraction) -> float:
    return int(number) if number.denominator == 1 else float(number)


def _results(games: Iterable[Game]) -> Iterator[tuple[str, _Result]]:
    for game in games:
        if not game.opponent:
            yield game.player, _Result(None, Fraction(0))
        elif game.player_score is not None and game.opponent_score is not None:
            margin = exact(game.player_score) - exact(game.opponent_score)
            yield game.player, _Result(game.opponent, margin)
            yield game.opponent, _Result(game.player, -margin)


class _Tally:
    """One player's finished games."""

    def __init__(self, results: Sequence[_Result], scoring: Scoring) -> None:
        self.opponents = [result.opponent for result in results if result.opponent]
        margins = [result.margin for result in results if result.opponent]
        self.byes = len(results) - len(margins)
        self.draws = margins.count(Fraction(0))
        self.losses = sum(margin < 0 for margin in margins)
        self.wins = len(results) - self.draws - self.losses
        self.difference = sum(margins, Fraction(0))
        self.points = (
            self.wins * exact(scoring.win)
            + self.draws * exact(scoring.draw)
            + self.losses * exact(scoring.loss)
        )


def _tallies(names: Iterable[str], rows: Sequence[Row], scoring: Scoring) -> dict[str, _Tally]:
    """Of everyone who is named anywhere, since a player's list may leave with him."""
    results: dict[str, list[_Result]] = {name: [] for name in names}
    for row in rows:
        for name in (row.player,) if isinstance(row, Withdrawal) else row.players:
            results.setdefault(name, [])
    for name, result in _results(games_in(rows)):
        results[name].append(result)
    return {name: _Tally(own, scoring) for name, own in results.items()}


def _merit(tally: _Tally, tallies: dict[str, _Tally]) -> tuple[Fraction, Fraction, Fraction]:
    of_opponents = sum((tallies[name].points for name in tally.opponents), Fraction(0))
    return tally.points, of_opponents, tally.difference


def standings(
    entrants: Sequence[Entrant], games: Sequence[Row], scoring: Scoring, rounds: int | None = None
) -> list[Standing]:
    """Best first, and equals by name. A game counts once it has both scores."""
    sides = {entrant.name: entrant.side for entrant in entrants}
    tallies = _tallies(sides, games, scoring)
    merits = {name: _merit(tally, tallies) for name, tally in tallies.items()}
    by_name = sorted(tallies, key=lambda name: (player_key(name), name))
    gone = withdrawn(games)
    missed = missed_rounds(tallies, games, rounds)
    ranks: dict[tuple[Fraction, ...], int] = {}
    table = []
    for place, name in enumerate(sorted(by_name, key=merits.__getitem__, reverse=True), 1):
        tally = tallies[name]
        points, opponents_points, difference = map(_plain, merits[name])
        standing = Standing(
            rank=ranks.setdefault(merits[name], place),
            player=name,
            points=points,
            wins=tally.wins,
            draws=tally.draws,
            losses=tally.losses,
            opponents_points=opponents_points,
            score_difference=difference,
            byes=tally.byes,
            side=sides.get(name),
            withdrawn=name in gone,
            missed_rounds=missed[name],
        )
        table.append(standing)
    return table


def _side_total(side: str, table: Sequence[Standing]) -> SideTotal:
    own = [row for row in table if row.side == side]
    return SideTotal(
        side=side,
        players=len(own),
        points=_plain(sum((exact(row.points) for row in own), Fraction(0))),
        wins=sum(row.wins for row in own),
        draws=sum(row.draws for row in own),
        losses=sum(row.losses for row in own),
        byes=sum(row.byes for row in own),
    )


def side_totals(sides: Iterable[str], table: Sequence[Standing]) -> list[SideTotal]:
    """Each side's players added up, the most points first."""
    totals = [_side_total(side, table) for side in sides]
    return sorted(totals, key=lambda total: total.points, reverse=True)
