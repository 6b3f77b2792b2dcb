"""Questions about the rows of a tournament's record."""

from collections.abc import Iterable, Sequence

from ..model.names import counted
from ..model.tournament import Game, Row, Withdrawal


def games_in(rows: Iterable[Row]) -> list[Game]:
    return [row for row in rows if isinstance(row, Game)]


def last_round(rows: Iterable[Row]) -> int:
    """The latest that has been paired, or 0."""
    return max((game.round for game in games_in(rows)), default=0)


def rounds_beyond(rounds: int | None, paired: int) -> list[str]:
    """A warning, if more have been paired than the event has."""
    if not rounds or paired <= rounds:
        return []
    return [f"The event has {counted(rounds, 'round')}, but {paired} are paired. They all count."]


def can_take_back(number: int, rows: Sequence[Row]) -> bool:
    """Only the latest round, and never with a score in it."""
    games = [game for game in games_in(rows) if game.round == number]
    scores = {score for game in games for score in (game.player_score, game.opponent_score)}
    return number == last_round(rows) and scores == {None}


def withdrawn(rows: Sequence[Row]) -> set[str]:
    """Those who miss the next round."""
    coming = last_round(rows) + 1
    return {row.player for row in rows if isinstance(row, Withdrawal) and row.round <= coming}


def _rounds_played(players: Iterable[str], rows: Sequence[Row]) -> dict[str, set[int]]:
    played: dict[str, set[int]] = {player: set() for player in players}
    for game in games_in(rows):
        for player in game.players:
            played[player].add(game.round)
    return played


def missed_rounds(
    players: Iterable[str], rows: Sequence[Row], rounds: int | None
) -> dict[str, tuple[int, ...]]:
    """The rounds in which each has no game, after his first and before any withdrawal."""
    played = _rounds_played(players, rows)
    last = last_round(rows)
    ends = dict.fromkeys(played, last + 1)
    for row in rows:
        if isinstance(row, Withdrawal):
            ends[row.player] = min(ends[row.player], row.round)
    # One with no game yet is a late arrival, unless no round is left for him to join.
    arrival = last if rounds and last >= rounds else last + 1
    missed = {}
    for player, own in played.items():
        due = range(min(own, default=arrival), ends[player])
        missed[player] = tuple(number for number in due if number not in own)
    return missed
