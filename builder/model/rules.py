"""A rule set's vocabulary: stats, troop types, weapons and special rules."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from .arms import Arm
from .names import Index
from .pieces import Selector

# A stat is a number or a row of numbers; which, and what it means, is the rule set's business.
StatValue = int | float | list[int]
Profile = Mapping[str, StatValue]


class Stat(NamedTuple):
    id: str
    name: str
    short: str
    suffix: str = ""

    def shown(self, profile: Profile) -> str:
        value = profile[self.id]
        if not value:
            return "–"
        if isinstance(value, list):
            return "-".join(f"{figure:g}" for figure in value)
        return f"{value:g}{self.suffix}"


# It is in no rule set's profile, but heads every stat line, so a refight gives it with the stats.
MOVE = Stat("move", "Move", "Move")


@dataclass(frozen=True, eq=False)
class Rule:
    """A named rule of a rule set."""

    id: str
    name: str
    summary: str
    aliases: tuple[str, ...]
    move: int | None
    cost: Mapping[str, int]
    effect: Mapping[str, int]
    restates_ability: bool = False  # a commander's, for the calculator: not printed beside it
    is_own: bool = False  # a player's house rule
    like: str | None = None  # the id of the rule that a house rule works as
    points: int | None = None  # what a house rule adds to a price, in place of the formula's figure
    is_only_words: bool = False  # a house rule of which the calculators know nothing
    variant: str | None = None  # the id of the variant that brings it

    @property
    def model_id(self) -> str:
        """The id by which code and data know it."""
        return self.like or self.id


def distinct(rules: Iterable[Rule]) -> tuple[Rule, ...]:
    """Rules that work alike count once, and a house rule stands for its model."""
    by_model: dict[str, Rule] = {}
    for rule in rules:
        if rule.is_own or rule.model_id not in by_model:
            by_model[rule.model_id] = rule
    return tuple(by_model.values())


class Weapon(NamedTuple):
    id: str
    name: str
    range: int
    traits: frozenset[str]
    rules: tuple[Rule, ...]
    emblem: str
    estimated: bool
    is_own: bool = False  # a player's house weapon
    like: str | None = None  # the id of the weapon that a house weapon works as
    summary: str = ""  # what is special about a house weapon, which is only words
    variant: str | None = None  # the id of the variant that brings it

    @property
    def model_id(self) -> str:
        """The id by which code and data know it."""
        return self.like or self.id


@dataclass(frozen=True, eq=False)
class TroopType:
    """A type of troops that a rule set knows."""

    id: str
    name: str
    move: int
    traits: frozenset[str]
    rules: tuple[Rule, ...]
    models: Mapping[str, list[int]]  # the fewest and the most, for each size of unit
    estimated: bool
    fights: bool = True  # if not, no limit counts it and the army does not miss it
    flag_shape: str | None = None  # if it is not the usual one of its arm


class Reading(NamedTuple):
    """What is in doubt, and how it is read."""

    about: str
    note: str


@dataclass(frozen=True, eq=False)
class RuleSet:
    """What the army lists of one game have in common."""

    id: str
    name: str
    credit: str
    words: Mapping[str, str]
    stats: tuple[Stat, ...]
    types: Index[TroopType]
    weapons: Index[Weapon]
    rules: Index[Rule]
    commands: Mapping[Arm, Selector]  # each arm that has commanders, and the troops they lead
    measure: str  # what follows a distance
    models_stats: tuple[str, ...]
    readings: tuple[Reading, ...]
    aliases: tuple[str, ...] = ()
    usual_points: int = 750  # suggested for a new force
    unmarked_estimates: frozenset[str] = frozenset()  # kinds of figure that are mostly estimates
    estimates_words: str = ""  # those kinds, for the sentence that stands in for their marks
