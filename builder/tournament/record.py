"""Questions about the rows of a tournament's record."""

from collections.abc import Iterable, Sequence

from ..model.tournament import Game, Row, Withdrawal


def games_in(rows: Iterable[Row]) -> list[Game]:
    return [row for row in rows if isinstance(row, Game)]


def last_round(rows: Iterable[Row]) -> int:
    """The latest that has been paired, or 0."""
    return max((game.round for game in games_in(rows)), default=0)


def withdrawn(rows: Sequence[Row]) -> set[str]:
    """Those who miss the next round."""
    coming = last_round(rows) + 1
    return {row.player for row in rows if isinstance(row, Withdrawal) and row.round <= coming}
