"""The game's throws: to hit and save, and the totals of orders and drive-backs."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from ...model.names import counted
from ...odds.common import dice
from ...odds.common.effort import spend
from ...odds.common.questions import Step
from ...odds.common.roller import Chances, Roller, certain, faces_text
from .attack import NO_SAVE, Attack

_STEPS_A_DIE = 10
_CHANCE_OF_NO_SIX = 5 / 6


class NotingRoller(Roller):
    """When it is not rolling, its story is the working: each step as it is before any loss."""

    def __init__(self, source: Random | None) -> None:
        super().__init__(source)
        self.noted: set[str] = set()

    def note(self, heading: str, *lines: str) -> None:
        if self.is_rolling:
            self.say_more(heading, *lines)
        elif heading not in self.noted:
            self.noted.add(heading)
            self.story.append(Step(heading, lines))


class Throw(NamedTuple):
    totals: Sequence[float]
    chance_of_six: float


def _thrown(roller: Roller, heading: str, verb: str, count: int) -> list[int]:
    faces = sorted(roller.throw(count))
    if faces:
        roller.say_more(heading, f"{verb} {faces_text(faces)}")
    return faces


def throw(roller: Roller, heading: str, count: int) -> Throw:
    if roller.is_rolling:
        faces = _thrown(roller, heading, "Rolls", count)
        return Throw(dice.tally(certain(sum(faces))), 1.0 if 6 in faces else 0.0)
    spend(_STEPS_A_DIE * count)
    return Throw(dice.total(count), 1 - _CHANCE_OF_NO_SIX**count)


def _rolled_hits(roller: Roller, attack: Attack) -> int:
    faces = _thrown(roller, attack.heading, "Rolls", attack.dice)
    hits = [face for face in faces if face >= attack.to_hit]
    if attack.save < NO_SAVE:
        saves = _thrown(roller, attack.heading, "The enemy rolls to save:", len(hits))
        hits = [face for face in saves if face < attack.save]
    roller.say_more(attack.heading, counted(len(hits), "unsaved hit"))
    return len(hits)


def _unsaved_hits(roller: NotingRoller, attack: Attack) -> Sequence[float]:
    if attack.heading not in roller.noted:  # wording the attack is slow, so it is not repeated
        roller.note(attack.heading, *attack.working)
    if roller.is_rolling:
        return dice.tally(certain(_rolled_hits(roller, attack)))
    chance = dice.at_least(attack.to_hit) * (1 - dice.at_least(attack.save))
    return dice.binomial(attack.dice, chance)


def suffered(roller: NotingRoller, attacks: Sequence[Attack], most: int) -> Chances[int]:
    """Each possible number of unsaved hits, up to the most that the unit can take."""
    chances: Sequence[float] = (1.0,)
    for attack in attacks:
        spend(len(chances) * attack.dice)
        chances = dice.added(chances, _unsaved_hits(roller, attack))
    capped = dice.tally((min(hits, most), chance) for hits, chance in enumerate(chances))
    return [(hits, chance) for hits, chance in enumerate(capped) if chance]
