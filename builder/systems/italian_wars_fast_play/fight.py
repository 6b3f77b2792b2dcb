"""One round of melee."""

from collections import defaultdict
from typing import NamedTuple

from ...model.names import counted
from ...odds.common.effort import spend
from ...odds.common.terms import Term, total
from .luck import Luck
from .tables import figure

_STEPS_A_ROUND = 150


class Side(NamedTuple):
    name: str
    terms: tuple[Term, ...]  # its factor, then its modifiers
    hits: int  # that break it, with no general

    def breaks_at(self, general: bool) -> int:
        return self.hits + general * figure("generals", "hits")


class Condition(NamedTuple):
    hits: int
    general: bool
    broken: bool = False


class State(NamedTuple):
    """The attacker is side 0 and the defender side 1."""

    conditions: tuple[Condition, ...]
    sudden: bool  # the attacker breaks the defender by winning this round

    @property
    def over(self) -> bool:
        return any(each.broken for each in self.conditions)


class Result(NamedTuple):
    state: State
    winner: int | None


def _beaten(
    luck: Luck, side: Side, before: Condition, hits: int, sudden: bool
) -> dict[Condition, float]:
    """What losing the round leaves of a side."""
    after: dict[Condition, float] = defaultdict(float)
    for face, chance in luck.die() if before.general else [(0, 1.0)]:
        lives = face > figure("generals", "dies")
        taken = before.hits + hits
        broken = sudden or taken >= side.breaks_at(lives)
        after[Condition(taken, lives, broken)] += chance
        if luck.source:
            lines = [
                f"Rolls {face} for the general: he {'lives' if lives else 'dies'}"
            ] * before.general
            lines.append(
                "Breaks at once" if sudden else f"Has {taken} of {side.breaks_at(lives)} hits"
            )
            luck.say(f"{side.name} loses, taking {counted(hits, 'hit')}", *lines)
    return after


def fight_round(
    luck: Luck, sides: tuple[Side, ...], state: State, heading: str = ""
) -> dict[Result, float]:
    spend(_STEPS_A_ROUND)
    blows: dict[tuple[int | None, int], float] = defaultdict(float)
    bonuses, first, second = [total(side.terms) for side in sides], luck.die(), luck.die()
    for one, one_chance in first:
        for other, other_chance in second:
            scores = one + bonuses[0], other + bonuses[1]
            winner = None if scores[0] == scores[1] else int(scores[1] > scores[0])
            hits = figure("melee", "double" if max(scores) >= 2 * min(scores) else "win")
            blows[winner, hits] += one_chance * other_chance
            if luck.source:
                rolls = zip(sides, (one, other), scores, strict=True)
                lines = [
                    f"{side.name} rolls {face}, scoring {score}" for side, face, score in rolls
                ]
                luck.say(heading, *lines, *["A tie"] * (winner is None))
    results: dict[Result, float] = defaultdict(float)
    for (winner, hits), chance in blows.items():
        if winner is None:
            results[Result(State(state.conditions, False), None)] += chance
            continue
        loser, kept = 1 - winner, state.conditions[winner]
        for left, share in _beaten(
            luck, sides[loser], state.conditions[loser], hits, state.sudden and not winner
        ).items():
            results[Result(State((left, kept) if winner else (kept, left), False), winner)] += (
                chance * share
            )
    return results
