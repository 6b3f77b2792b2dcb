"""Where the rules meet the dice. Each roll yields its outcomes with their chances.

`Luck` yields every outcome and `RolledLuck` the one that came up, so the odds and `--roll` run the same rules.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from random import Random
from typing import NamedTuple, TypeVar

from ...model.names import counted
from ...odds.common import dice
from ...odds.common.questions import Step
from .attacks import NO_SAVE, Attack, working

Outcome = TypeVar("Outcome")
Chances = Sequence[tuple[Outcome, float]]


class Volley(NamedTuple):
    casualties: int
    sixes: bool


@cache
def _casualties(hits: Sequence[float], save: int, rerolls: int) -> tuple[float, ...]:
    result = [0.0] * len(hits)
    for number, chance in enumerate(hits):
        for saved, saved_chance in enumerate(dice.successes(number, save, rerolls)):
            result[number - saved] += chance * saved_chance
    return tuple(result)


@cache
def _blows(count: int, to_hit: int, rerolls: int, save: int, save_rerolls: int) -> Chances[int]:
    chances = _casualties(dice.successes(count, to_hit, rerolls), save, save_rerolls)
    return [(number, chance) for number, chance in enumerate(chances) if chance]


@cache
def _volley(count: int, to_hit: int, rerolls: int, save: int, save_rerolls: int) -> Chances[Volley]:
    # Every hit is as likely as any other to be a six, whether or not it was re-rolled.
    hits, not_six = dice.successes(count, to_hit, rerolls), (6 - to_hit) / (7 - to_hit)
    without = tuple(chance * not_six**number for number, chance in enumerate(hits))
    parts = {
        False: without,
        True: tuple(whole - part for whole, part in zip(hits, without, strict=True)),
    }
    return [
        (Volley(number, sixes), chance)
        for sixes, part in parts.items()
        for number, chance in enumerate(_casualties(part, save, save_rerolls))
        if chance
    ]


def silenced(attack: Attack) -> float:
    """The chance of two 1s, which put a gun out of action. A re-roll comes too late to save it."""
    return sum(dice.binomial(attack.dice, 1 / 6)[2:])


class Luck:
    narrates = False

    def blows(self, who: str, attack: Attack) -> Chances[int]:
        """The casualties caused in hand-to-hand."""
        return _blows(*attack[:5])

    def volley(self, who: str, attack: Attack, is_gun: bool) -> Chances[Volley]:
        return _volley(*attack[:5])

    def roll(
        self, why: str, count: int, meaning: Callable[[int], Outcome], sides: int = 6
    ) -> Chances[Outcome]:
        """What the total of some dice means."""
        outcomes: dict[Outcome, float] = defaultdict(float)
        for total, chance in enumerate(dice.total(count, sides)):
            if chance:
                outcomes[meaning(total)] += chance
        return list(outcomes.items())

    def say(self, heading: str, *lines: str) -> None:
        """Only a roll has a story."""


class RolledLuck(Luck):
    narrates = True

    def __init__(self, source: Random) -> None:
        self.source = source
        self.story: list[Step] = []

    def say(self, heading: str, *lines: str) -> None:
        self.story.append(Step(heading, lines))

    def _throw(
        self, verb: str, count: int, score: int, rerolls: int, lines: list[str]
    ) -> tuple[list[int], list[int]]:
        """The first faces, and the faces after any re-rolls."""
        first = sorted(self.source.randint(1, 6) for _ in range(count))
        again = [
            self.source.randint(1, 6)
            for _ in range(min(rerolls, sum(face < score for face in first)))
        ]
        lines.append(
            f"{verb} {' '.join(map(str, first)) or 'nothing'}"
            + (f"; re-rolls {' '.join(map(str, again))}" if again else "")
        )
        return first, again + first[len(again) :]

    def _attack(self, who: str, attack: Attack, is_gun: bool) -> Volley:
        lines = list(working(attack))
        first, faces = self._throw("Rolls", attack.dice, attack.to_hit, attack.rerolls, lines)
        casualties = hits = sum(face >= attack.to_hit for face in faces)
        if hits and attack.save < NO_SAVE:
            casualties = sum(
                face < attack.save
                for face in self._throw(
                    "The enemy rolls to save:", hits, attack.save, attack.save_rerolls, lines
                )[1]
            )
        lines.append(f"{counted(hits, 'hit')}, {counted(casualties, 'casualty', 'casualties')}")
        self.say(
            who,
            *lines,
            *(["Two 1s: the gun is out of action"] if is_gun and first.count(1) > 1 else []),
        )
        return Volley(casualties, 6 in faces)

    def blows(self, who: str, attack: Attack) -> Chances[int]:
        return [(self._attack(who, attack, is_gun=False).casualties, 1.0)]

    def volley(self, who: str, attack: Attack, is_gun: bool) -> Chances[Volley]:
        return [(self._attack(who, attack, is_gun), 1.0)]

    def roll(
        self, why: str, count: int, meaning: Callable[[int], Outcome], sides: int = 6
    ) -> Chances[Outcome]:
        faces = [self.source.randint(1, sides) for _ in range(count)]
        outcome = meaning(sum(faces))
        if faces:
            self.say(
                why,
                f"Rolls {' and '.join(map(str, faces))}"
                + (f": {outcome}" if outcome and isinstance(outcome, str) else ""),
            )
        return [(outcome, 1.0)]
