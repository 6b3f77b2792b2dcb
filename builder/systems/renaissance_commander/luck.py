"""Where the rules meet the dice. `Luck` yields every outcome and `RolledLuck` the one that came up."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from ...model.names import counted
from ...odds.common import dice
from ...odds.common.effort import spend
from ...odds.common.questions import Step

NO_SAVE = 7
_STEPS_A_DIE = 10


class Attack(NamedTuple):
    heading: str
    dice: int
    to_hit: int
    save: int
    reasons: tuple[str, ...]
    target: str

    @property
    def step(self) -> Step:
        enemy = f"the enemy {self.target}"
        save = (
            f"saved on {self.save}+ by {enemy}" if self.save < NO_SAVE else f"no save for {enemy}"
        )
        return Step(
            self.heading,
            (
                f"{counted(self.dice, 'die', 'dice')}, hitting on {self.to_hit}+, {save}",
                *self.reasons,
            ),
        )


def _certain(number: int) -> Sequence[float]:
    return dice.tally([(number, 1.0)])


class Luck:
    """Its working is each step as it first arises, which is before any loss."""

    def __init__(self) -> None:
        self.steps: dict[str, Step] = {}

    def say(self, heading: str, *lines: str) -> None:
        self.steps.setdefault(heading, Step(heading, lines))

    def unsaved(self, attack: Attack) -> Sequence[float]:
        if attack.heading not in self.steps:
            self.steps[attack.heading] = attack.step
        return dice.binomial(
            attack.dice, dice.at_least(attack.to_hit) * (1 - dice.at_least(attack.save))
        )

    def total(self, heading: str, count: int) -> Sequence[float]:
        return dice.total(count)

    def total_and_six(self, heading: str, count: int) -> tuple[Sequence[float], float]:
        """The total of some dice, and the chance of a 6 among them."""
        spend(_STEPS_A_DIE * count)
        return dice.total(count), 1 - (5 / 6) ** count


class RolledLuck(Luck):
    def __init__(self, source: Random) -> None:
        super().__init__()
        self.source = source

    def _throw(self, heading: str, verb: str, count: int) -> list[int]:
        faces = sorted(self.source.randint(1, 6) for _ in range(count))
        if faces:
            self.say(heading, f"{verb} {' '.join(map(str, faces))}")
        return faces

    def say(self, heading: str, *lines: str) -> None:
        earlier = self.steps[heading].lines if heading in self.steps else ()
        self.steps[heading] = Step(heading, (*earlier, *lines))

    def unsaved(self, attack: Attack) -> Sequence[float]:
        self.say(attack.heading, *attack.step.lines)
        hits = sum(
            face >= attack.to_hit for face in self._throw(attack.heading, "Rolls", attack.dice)
        )
        if attack.save < NO_SAVE:
            hits = sum(
                face < attack.save
                for face in self._throw(attack.heading, "The enemy rolls to save:", hits)
            )
        self.say(attack.heading, counted(hits, "unsaved hit"))
        return _certain(hits)

    def total(self, heading: str, count: int) -> Sequence[float]:
        return self.total_and_six(heading, count)[0]

    def total_and_six(self, heading: str, count: int) -> tuple[Sequence[float], float]:
        faces = self._throw(heading, "Rolls", count)
        return _certain(sum(faces)), float(6 in faces)


def luck_of(source: Random | None) -> Luck:
    return RolledLuck(source) if source else Luck()


def suffered(luck: Luck, attacks: Sequence[Attack], most: int) -> list[tuple[int, float]]:
    """Each possible number of unsaved hits, up to the most that the unit can take."""
    chances: Sequence[float] = (1.0,)
    for attack in attacks:
        spend(len(chances) * attack.dice)
        chances = dice.added(chances, luck.unsaved(attack))
    capped = dice.tally((min(hits, most), chance) for hits, chance in enumerate(chances))
    return [(hits, chance) for hits, chance in enumerate(capped) if chance]
