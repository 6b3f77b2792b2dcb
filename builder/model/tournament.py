"""What a tournament's record holds: games, withdrawals, and what a result is worth."""

from typing import NamedTuple

from .names import slug


class Game(NamedTuple):
    """Players are named as their entrants are. The higher score wins."""

    round: int
    table: int | None
    player: str
    opponent: str | None  # None is a bye, which is a win and needs no scores
    player_score: float | None = None
    opponent_score: float | None = None
    line: int | None = None  # in the games file

    @property
    def is_bye(self) -> bool:
        return not self.opponent

    @property
    def players(self) -> tuple[str, ...]:
        return (self.player, self.opponent) if self.opponent else (self.player,)

    @property
    def is_finished(self) -> bool:
        return self.is_bye or None not in (self.player_score, self.opponent_score)


class Withdrawal(NamedTuple):
    round: int  # the first that he misses
    player: str
    line: int | None = None


Row = Game | Withdrawal


class Scoring(NamedTuple):
    """The tournament points for each result."""

    win: float = 3
    draw: float = 1
    loss: float = 0


def player_key(name: str) -> str:
    """The same however a name is retyped. Unlike `name_key`, it tells William from Williams."""
    return slug(name).replace("-", "") or name.strip()
