"""A rule set's vocabulary: stats, troop types, weapons and special rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from .names import Index

# A stat is a number or a row of numbers; which, and what it means, is the rule set's business.
StatValue = int | float | list[int]
Profile = Mapping[str, Any]


class Stat(NamedTuple):
    id: str
    name: str
    short: str
    suffix: str = ""

    def shown(self, profile: Profile) -> str:
        value = profile[self.id]
        if not value:
            return "–"
        return (
            "-".join(f"{each:g}" for each in value)
            if isinstance(value, list)
            else f"{value:g}{self.suffix}"
        )


@dataclass(frozen=True, eq=False)
class Rule:
    id: str
    name: str
    summary: str
    aliases: tuple[str, ...]
    move: int | None
    cost: Mapping[str, int]
    effect: Mapping[str, int]


class Weapon(NamedTuple):
    id: str
    name: str
    range: int
    traits: frozenset[str]
    rules: tuple[Rule, ...]
    emblem: str
    estimated: bool


@dataclass(frozen=True, eq=False)
class TroopType:
    id: str
    name: str
    move: int
    traits: frozenset[str]
    rules: tuple[Rule, ...]
    models: Mapping[str, list[int]]
    estimated: bool


@dataclass(frozen=True, eq=False)
class RuleSet:
    id: str
    name: str
    credit: str
    words: Mapping[str, str]
    stats: tuple[Stat, ...]
    types: Index[TroopType]
    weapons: Index[Weapon]
    rules: Index[Rule]
    measure: str  # what follows a distance
    models_stats: tuple[str, ...]
    readings: tuple[tuple[str, str], ...]  # what is in doubt, and how it is read
