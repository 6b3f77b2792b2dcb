"""The casualties that an attack's dice cause: every number with its chance, or the one rolled."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from ...model.names import counted
from ...odds.common import dice
from ...odds.common.roller import Chances, Roller, certain, faces_text
from .attacks import NO_SAVE, Attack, Throw, working

_ONES_THAT_SILENCE = 2


class Harm(NamedTuple):
    casualties: int
    has_six: bool  # among the hits


class _Thrown(NamedTuple):
    first: list[int]
    again: list[int]  # the re-rolls of the lowest

    @property
    def faces(self) -> list[int]:
        return self.again + self.first[len(self.again) :]

    def __str__(self) -> str:
        text = faces_text(self.first) or "nothing"
        return f"{text}; re-rolls {faces_text(self.again)}" if self.again else text


def _unsaved(hits: Sequence[float], throw: Throw) -> list[float]:
    casualties = [0.0] * len(hits)
    for number, chance in enumerate(hits):
        saves = dice.successes(number, throw.save, throw.save_rerolls)
        for saved, saved_chance in enumerate(saves):
            casualties[number - saved] += chance * saved_chance
    return casualties


@cache
def _exact_casualties(throw: Throw) -> Chances[int]:
    hits = dice.successes(throw.dice, throw.to_hit, throw.rerolls)
    return [(number, chance) for number, chance in enumerate(_unsaved(hits, throw)) if chance]


@cache
def _exact_harm(throw: Throw) -> Chances[Harm]:
    hits = dice.successes(throw.dice, throw.to_hit, throw.rerolls)
    # Every hit is as likely as any other to be a six, whether or not it was re-rolled.
    not_six = (6 - throw.to_hit) / (7 - throw.to_hit)
    without_six = [chance * not_six**number for number, chance in enumerate(hits)]
    with_six = [whole - part for whole, part in zip(hits, without_six, strict=True)]
    outcomes = []
    for has_six, such_hits in ((False, without_six), (True, with_six)):
        for casualties, chance in enumerate(_unsaved(such_hits, throw)):
            if chance:
                outcomes.append((Harm(casualties, has_six), chance))
    return outcomes


def _throw(roller: Roller, count: int, score: int, rerolls: int) -> _Thrown:
    first = sorted(roller.throw(count))
    failures = [face for face in first if face < score]
    return _Thrown(first, roller.throw(min(rerolls, len(failures))))


def _rolled_harm(roller: Roller, heading: str, attack: Attack, is_gun: bool) -> Harm:
    throw = attack.throw
    to_hit = _throw(roller, throw.dice, throw.to_hit, throw.rerolls)
    lines = [*working(attack), f"Rolls {to_hit}"]
    hits = len([face for face in to_hit.faces if face >= throw.to_hit])
    casualties = hits
    if hits and throw.save < NO_SAVE:
        to_save = _throw(roller, hits, throw.save, throw.save_rerolls)
        lines.append(f"The enemy rolls to save: {to_save}")
        casualties = len([face for face in to_save.faces if face < throw.save])
    lines.append(counted(hits, "hit") + ", " + counted(casualties, "casualty", "casualties"))
    if is_gun and to_hit.first.count(1) >= _ONES_THAT_SILENCE:
        lines.append("Two 1s: the gun is out of action")
    roller.say(heading, *lines)
    return Harm(casualties, has_six=6 in to_hit.faces)


def casualties_from_blows(roller: Roller, heading: str, attack: Attack) -> Chances[int]:
    if roller.is_rolling:
        return certain(_rolled_harm(roller, heading, attack, is_gun=False).casualties)
    return _exact_casualties(attack.throw)


def harm_from_volley(roller: Roller, heading: str, attack: Attack, is_gun: bool) -> Chances[Harm]:
    if roller.is_rolling:
        return certain(_rolled_harm(roller, heading, attack, is_gun))
    return _exact_harm(attack.throw)


def chance_of_silence(attack: Attack) -> float:
    """Two 1s put a gun out of action. A re-roll comes too late to save it."""
    return sum(dice.binomial(attack.throw.dice, 1 / 6)[_ONES_THAT_SILENCE:])
