"""A unit, and what options make of it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, ClassVar

from .names import Index
from .rules import Profile, Rule, TroopType, Weapon

ARMS = ("horse", "foot", "ordnance")


@dataclass(frozen=True, eq=False)
class Option:
    id: str
    name: str
    aliases: tuple[str, ...] = ()
    points: int = 0
    group: str | None = None
    type: TroopType | None = None
    rules: tuple[Rule, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    removes: frozenset[str] = frozenset()
    adjust: Profile = field(default_factory=dict)
    profile: Profile = field(default_factory=dict)
    note: str = ""
    needs: str | None = None  # the persona who unlocks it
    estimated: bool = False
    excludes: frozenset[str] = frozenset()
    points_for_each: str | None = None
    at_most: Profile = field(default_factory=dict)
    at_least: Profile = field(default_factory=dict)  # `adjust` takes no stat lower than this
    estimated_stats: frozenset[str] = frozenset()  # for an option whose other changes have a source
    is_liberty: bool = False  # the unit's list does not offer it

    @property
    def guesses(self) -> frozenset[str]:
        """The figures of a unit that become estimates when it takes this."""
        if self.estimated:
            return frozenset(("points", *self.profile, *self.adjust, *self.at_most))
        if self.estimated_stats:
            return self.estimated_stats | {"points"}
        return frozenset()


@dataclass(frozen=True, eq=False)
class Unit:
    """A list's entry or, once `taking` has been called, that entry with some options."""

    kind: ClassVar[str] = "unit"

    id: str
    name: str
    aliases: tuple[str, ...]
    arm: str
    type: TroopType
    weapons: tuple[Weapon, ...]
    profile: Profile
    printed_rules: tuple[Rule, ...]
    points: int
    options: Index[Option]
    note: str
    needs: str | None  # the persona who unlocks it
    source: tuple[str, int] = ("", 0)  # the file and line of its entry
    own_move: int | None = None
    estimated: frozenset[str] = (
        frozenset()
    )  # its figures that no source gives: stats, and `points`, `move` or `range`
    taken: tuple[Option, ...] = ()

    @cached_property
    def counted_as(self) -> frozenset[str]:
        return frozenset((self.id, self.arm, f"type:{self.type.id}", "any"))

    @cached_property
    def option_ids(self) -> frozenset[str]:
        return frozenset(option.id for option in self.taken)

    @cached_property
    def rules(self) -> tuple[Rule, ...]:
        """Every special rule, with those that its type and weapons bring."""
        of_weapons = (rule for weapon in self.weapons for rule in weapon.rules)
        return tuple(dict.fromkeys((*self.type.rules, *of_weapons, *self.printed_rules)))

    @cached_property
    def own_options(self) -> tuple[Option, ...]:
        """The options taken from its entry's own, as against those that a commander grants."""
        return tuple(option for option in self.taken if option.id in self.options.by_id)

    @property
    def label(self) -> str:
        options = ", ".join(option.name for option in self.own_options)
        return f"{self.name} ({options})" if options else self.name

    @property
    def move(self) -> int:
        moves = (*(rule.move for rule in self.rules), self.own_move, self.type.move)
        return next(move for move in moves if move is not None)

    @property
    def guesses(self) -> frozenset[str]:
        """Every figure of it that is the project's estimate, with those of its type and weapons."""
        move = ["move"] if self.type.estimated and self.own_move is None else []
        return self.estimated.union(
            move, ["range"] if any(weapon.estimated for weapon in self.weapons) else []
        )

    @property
    def main_weapon(self) -> Weapon | None:
        """The weapon that it shoots with: the one that reaches furthest."""
        return max(
            (weapon for weapon in self.weapons if weapon.range),
            key=lambda each: each.range,
            default=None,
        )

    def has(self, rule_id: str) -> bool:
        return any(rule.id == rule_id for rule in self.rules)

    def taking(self, options: Iterable[Option]) -> "Unit":
        """This unit with the options too. One that it has already is not taken, or charged, again."""
        unit = self
        for option in options:
            if option.id not in unit.option_ids:
                unit = _with_option(unit, option)
        return unit


def clashes(options: Iterable[Any]) -> list[list[Any]]:
    """The sets among these unit or battalia options that exclude each other."""
    options = list(options)
    groups: dict[str, list[Any]] = {}
    for option in options:
        if option.group:
            groups.setdefault(option.group, []).append(option)
    pairs = [
        [other, one]
        for one in options
        for name in getattr(one, "excludes", ())
        for other in options
        if other.id == name
    ]
    return [members for members in groups.values() if len(members) > 1] + pairs


def _profile_with(unit: Unit, option: Option) -> Profile:
    profile = {**unit.profile, **option.profile}
    for stat, change in option.adjust.items():
        value = profile[stat]
        if isinstance(value, list):
            profile[stat] = [dice + change for dice in value if dice + change > 0]
        else:
            profile[stat] = max(value + change, option.at_least.get(stat, 0))
    for stat, most in option.at_most.items():
        value = profile[stat]
        if isinstance(value, list):
            profile[stat] = [min(dice, most) for dice in value if most > 0]
        else:
            profile[stat] = min(value, most)
    return profile


@lru_cache(maxsize=8192)
def _with_option(unit: Unit, option: Option) -> Unit:
    profile = _profile_with(unit, option)
    times = profile.get(option.points_for_each or "", 1)
    return replace(
        unit,
        type=option.type or unit.type,
        weapons=(
            *option.weapons,
            *(weapon for weapon in unit.weapons if weapon.id not in option.removes),
        ),
        printed_rules=(
            *(rule for rule in unit.printed_rules if rule.id not in option.removes),
            *option.rules,
        ),
        profile=profile,
        points=unit.points
        + option.points * int(max(times, default=0) if isinstance(times, list) else times),
        estimated=unit.estimated | option.guesses,
        taken=(*unit.taken, option),
    )
