"""What a round had to give up."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from ..model.names import counted, listed
from ..model.problems import Problem
from ..model.tournament import Game
from .ranking import Standing


class Concession(NamedTuple):
    kind: Literal["rematch", "second-bye", "same-side", "bye-above-lowest", "unequal-points"]
    game: Game
    finding: str

    @property
    def problem(self) -> Problem:
        return Problem(self.kind, self.finding, severity="advice", subject=self.game.player)


def _rounds(games: Sequence[Game]) -> str:
    word = "round" if len(games) == 1 else "rounds"
    return f"{word} {listed(map(str, sorted(game.round for game in games)))}"


def _of_a_bye(
    game: Game, earlier: Sequence[Game], standings: Mapping[str, Standing]
) -> Iterator[Concession]:
    if earlier:
        finding = f"{game.player} has another bye, after {_rounds(earlier)}."
        yield Concession("second-bye", game, finding)
    lead = standings[game.player].points - min(row.points for row in standings.values())
    if lead:
        worse = ["a rematch", "a second bye"]
        if any(row.side for row in standings.values()):
            worse.append("a game within one side")
        finding = (
            f"{game.player} has the bye, though {counted(lead, 'point')} above the lowest. "
            f"Avoiding {listed(worse, 'or')} comes first."
        )
        yield Concession("bye-above-lowest", game, finding)


def concessions_in(
    game: Game, earlier: Sequence[Game], standings: Mapping[str, Standing]
) -> Iterator[Concession]:
    """`earlier` are the games of just these players. `standings` has only the round's players."""
    if not game.opponent:
        yield from _of_a_bye(game, earlier, standings)
        return
    first, second = standings[game.player], standings[game.opponent]
    both = f"Table {game.table}: {first.player} and {second.player}"
    if earlier:
        yield Concession("rematch", game, f"{both} meet again, after {_rounds(earlier)}.")
    if first.side and first.side == second.side:
        yield Concession("same-side", game, f"{both} are on the same side, {first.side}.")
    if first.points != second.points:
        gap = counted(abs(first.points - second.points), "point")
        yield Concession("unequal-points", game, f"{both} are {gap} apart.")
