"""The markers that a game uses. Each rule set has a `markers` module that holds its `MARKERS`."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from math import ceil
from typing import NamedTuple, cast

from ..model.rules import RuleSet
from ..model.units import Unit
from . import Troops, part_of

# The rules give no numbers, so these shares of the units that may need one are the project's.
EVERY = 1
HALF = 1 / 2
A_THIRD = 1 / 3


class Tone(Enum):
    LOSS = auto()
    TROUBLE = auto()
    POSTURE = auto()  # what a unit has chosen to do
    RESERVE = auto()  # what it starts with, until it is used


def _any_unit(unit: Unit) -> bool:
    return True


class Marker(NamedTuple):
    name: str
    meaning: str
    tone: Tone
    share: float
    suits: Callable[[Unit], bool] = _any_unit
    emblem: str = ""
    figure: int = 0  # shown in place of an emblem
    is_for_a_battalia: bool = False

    def number_for(self, battalias: Sequence[Troops]) -> int:
        if self.is_for_a_battalia:
            return ceil(len(battalias) * self.share)
        troops = (pair for battalia in battalias for pair in battalia)
        return ceil(sum(number for unit, number in troops if self.suits(unit)) * self.share)


def having(*rule_ids: str) -> Callable[[Unit], bool]:
    return lambda unit: any(unit.has(rule_id) for rule_id in rule_ids)


def loss_markers(
    words: tuple[str, str], meaning: str, most_marked: Callable[[Unit], int]
) -> tuple[Marker, ...]:
    """Ones, twos and threes, for the units that can carry so many."""
    singular, plural = words

    def of_value(value: int, share: float) -> Marker:
        def suits(unit: Unit) -> bool:
            return most_marked(unit) >= value

        name = singular if value == 1 else plural
        return Marker(name, meaning, Tone.LOSS, share, suits, figure=value)

    return of_value(1, EVERY), of_value(2, HALF), of_value(3, A_THIRD)


def markers_of(rule_set: RuleSet) -> Sequence[Marker]:
    return cast(Sequence[Marker], vars(part_of(rule_set.id, "markers"))["MARKERS"])
