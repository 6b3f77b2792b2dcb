"""Where the rules meet the dice. `Luck` yields every outcome and `RolledLuck` the one that came up."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from random import Random
from typing import NamedTuple

from ...model.names import counted
from ...odds.common import dice
from ...odds.common.questions import Step

# Values are shares of whole numbers, so scores that should tie may differ by rounding.
_TIE = 1e-9


class Volley(NamedTuple):
    dice: int = 0
    score: int = 6
    confirm: int = 1  # a hit counts only if a further die shows this

    def __str__(self) -> str:
        again = f"; each hit needs a further {self.confirm}+" if self.confirm > 1 else ""
        return f"{counted(self.dice, 'die', 'dice')}, hitting on {self.score}{'+' * (self.score < 6)}{again}"


class Hits(NamedTuple):
    number: int
    six: bool


class Strength(NamedTuple):
    value: float
    dice: int


def _winner(attacker: float, defender: float) -> int | None:
    return None if abs(attacker - defender) < _TIE else int(defender > attacker)


@cache
def _hits(volley: Volley) -> Sequence[tuple[Hits, float]]:
    hit = dice.at_least(volley.score) * dice.at_least(volley.confirm)
    not_six = (6 - volley.score) / (7 - volley.score)
    outcomes = []
    for number, chance in enumerate(dice.binomial(volley.dice, hit)):
        without = chance * not_six**number
        outcomes += [(Hits(number, False), without), (Hits(number, True), chance - without)]
    return [each for each in outcomes if each[1]]


@lru_cache(maxsize=4096)
def _contest(attacker: Strength, defender: Strength) -> dict[int | None, float]:
    winners: dict[int | None, float] = {}
    ours, theirs = (
        [
            (total * side.value, chance)
            for total, chance in enumerate(dice.total(side.dice))
            if chance
        ]
        for side in (attacker, defender)
    )
    for (one, one_chance), (other, other_chance) in product(ours, theirs):
        winner = _winner(one, other)
        winners[winner] = winners.get(winner, 0) + one_chance * other_chance
    return winners


_DIFFERENCES = [
    (difference, ways / 36)
    for difference, ways in Counter(abs(a - b) for a, b in product(range(6), repeat=2)).items()
]


class Luck:
    def volley(self, who: str, volley: Volley) -> Sequence[tuple[Hits, float]]:
        return _hits(volley)

    def contest(
        self, attacker: Strength, defender: Strength, refight: bool
    ) -> Sequence[tuple[int | None, float]]:
        """Who wins: 0 the attacker, 1 the defender, None neither."""
        winners = _contest(attacker, defender)
        if not refight:
            return list(winners.items())
        return [
            (side, chance / (1 - winners.get(None, 0)))
            for side, chance in winners.items()
            if side is not None
        ]

    def difference(self) -> Sequence[tuple[int, float]]:
        return _DIFFERENCES

    def say(self, heading: str, *lines: str) -> None:
        """Only a roll has a story."""


class RolledLuck(Luck):
    def __init__(self, source: Random) -> None:
        self.source = source
        self.story: list[Step] = []

    def say(self, heading: str, *lines: str) -> None:
        self.story.append(Step(heading, lines))

    def _throw(self, count: int) -> tuple[list[int], str]:
        faces = [self.source.randint(1, 6) for _ in range(count)]
        return faces, " ".join(map(str, faces))

    def volley(self, who: str, volley: Volley) -> Sequence[tuple[Hits, float]]:
        faces, shown = self._throw(volley.dice)
        hits, lines = (
            [face for face in faces if face >= volley.score],
            [str(volley), f"Rolls {shown}"],
        )
        if hits and volley.confirm > 1:
            faces, shown = self._throw(len(hits))
            hits = [hit for hit, face in zip(hits, faces, strict=True) if face >= volley.confirm]
            lines.append(f"Then {shown}")
        if volley.dice:
            self.say(who, *lines, counted(len(hits), "hit"))
        return [(Hits(len(hits), 6 in hits), 1.0)]

    def contest(
        self, attacker: Strength, defender: Strength, refight: bool
    ) -> Sequence[tuple[int | None, float]]:
        scores, lines = [], []
        for name, side in (("Attacker", attacker), ("Defender", defender)):
            faces, shown = self._throw(side.dice)
            scores.append(side.value * sum(faces))
            lines.append(f"{name} rolls {shown}: {sum(faces)} x {side.value:g} = {scores[-1]:g}")
        self.say("Melee", *lines)
        winner = _winner(*scores)
        return (
            self.contest(attacker, defender, refight)
            if refight and winner is None
            else [(winner, 1.0)]
        )

    def difference(self) -> Sequence[tuple[int, float]]:
        (one, other), shown = self._throw(2)
        self.say("Result", f"Rolls {shown}: a difference of {abs(one - other)}")
        return [(abs(one - other), 1.0)]
