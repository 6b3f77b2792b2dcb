"""A unit, and what options make of it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import ClassVar, NamedTuple, Protocol, TypeVar

from .arms import Arm
from .names import Index
from .pieces import ANY, Kind, type_name
from .rules import Profile, Rule, StatValue, TroopType, Weapon, distinct

ARMS = tuple(Arm)
_FLAG_SHAPES = {Arm.HORSE: "cornet", Arm.FOOT: "ensign"}
_NO_FLAG = "none"

# One number for each stat that it names, even for a stat that is a row.
Amounts = Mapping[str, float]


class Place(NamedTuple):
    file: str
    line: int


_NOWHERE = Place("", 0)


@dataclass(frozen=True, eq=False)
class Option:
    """A change that a unit may take."""

    id: str
    name: str
    aliases: tuple[str, ...] = ()
    points: int = 0
    group: str | None = None
    type: TroopType | None = None
    rules: tuple[Rule, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    removes: frozenset[str] = frozenset()
    adjust: Amounts = field(default_factory=dict)
    profile: Profile = field(default_factory=dict)
    note: str = ""
    needs: str | None = None  # the persona who unlocks it
    estimated: bool = False
    excludes: frozenset[str] = frozenset()
    points_for_each: str | None = None
    at_most: Amounts = field(default_factory=dict)
    at_least: Amounts = field(default_factory=dict)  # `adjust` takes no stat lower than this
    estimated_stats: frozenset[str] = frozenset()  # for an option whose other changes have a source
    is_liberty: bool = False  # the unit's list does not offer it
    bases: int | None = None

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

    kind: ClassVar[Kind] = Kind.UNIT
    post: ClassVar[None] = None

    id: str
    name: str
    aliases: tuple[str, ...]
    arm: Arm
    type: TroopType
    weapons: tuple[Weapon, ...]
    profile: Profile
    printed_rules: tuple[Rule, ...]
    points: int
    options: Index[Option]
    note: str
    needs: str | None  # the persona who unlocks it
    source: Place = _NOWHERE  # of its entry
    own_move: int | None = None
    # Its figures that no source gives: stats, and `points`, `move` or `range`.
    estimated: frozenset[str] = frozenset()
    taken: tuple[Option, ...] = ()
    bases: int | None = None  # that it stands on, if it is not counted in models
    lost_rules: frozenset[str] = frozenset()  # a refight's, by model id, whatever brings them
    given_move: int | None = None  # a refight's, whatever its rules say
    own_flag_shape: str | None = None  # if it is not that of its type

    @cached_property
    def counted_as(self) -> frozenset[str]:
        return frozenset((self.id, self.arm, type_name(self.type.id), ANY))

    @cached_property
    def option_ids(self) -> frozenset[str]:
        return frozenset(option.id for option in self.taken)

    @cached_property
    def rules(self) -> tuple[Rule, ...]:
        """Every special rule, with those that its type and weapons bring."""
        rules = list(self.type.rules)
        for weapon in self.weapons:
            rules += weapon.rules
        rules += self.printed_rules
        return distinct(rule for rule in rules if rule.model_id not in self.lost_rules)

    @cached_property
    def own_options(self) -> tuple[Option, ...]:
        """The options taken from its entry's own, as against those that a commander grants."""
        return tuple(option for option in self.taken if option.id in self.options.by_id)

    @cached_property
    def named_options(self) -> tuple[Option, ...]:
        """Its own options, less any whose rule or weapon it has lost."""
        return tuple(option for option in self.own_options if self.has_all_of(option))

    def has_all_of(self, option: Option) -> bool:
        weapon_ids = {weapon.id for weapon in self.weapons}
        has_weapons = all(weapon.id in weapon_ids for weapon in option.weapons)
        return has_weapons and all(self.has(rule.model_id) for rule in option.rules)

    @property
    def label(self) -> str:
        options = ", ".join(option.name for option in self.named_options)
        return f"{self.name} ({options})" if options else self.name

    @property
    def move(self) -> int:
        if self.given_move is not None:
            return self.given_move
        house_rules = [rule for rule in self.rules if rule.is_own]
        for rule in (*house_rules, *self.rules):
            if rule.move is not None:
                return rule.move
        if self.own_move is not None:
            return self.own_move
        return self.type.move

    @property
    def flag_shape(self) -> str | None:
        """The shape of the colours that suit it, if it carries any."""
        shape = self.own_flag_shape or self.type.flag_shape or _FLAG_SHAPES.get(self.arm)
        return None if shape == _NO_FLAG else shape

    @property
    def guesses(self) -> frozenset[str]:
        """Every figure of it that is the project's estimate, with those of its type and weapons."""
        guesses = self.estimated
        if self.type.estimated and self.own_move is None:
            guesses |= {"move"}
        if self.given_move is not None:
            guesses -= {"move"}
        if any(weapon.estimated for weapon in self.weapons):
            guesses |= {"range"}
        return guesses

    @property
    def main_weapon(self) -> Weapon | None:
        """The weapon that it shoots with: the one that reaches furthest."""
        ranged = [weapon for weapon in self.weapons if weapon.range]
        return max(ranged, key=lambda weapon: weapon.range, default=None)

    def has(self, rule_id: str) -> bool:
        return any(rule_id in (rule.id, rule.like) for rule in self.rules)

    def taking(self, options: Iterable[Option]) -> "Unit":
        """This unit with the options too. One that it has is not taken, or charged, again."""
        unit = self
        for option in options:
            if option.id not in unit.option_ids:
                unit = _with_option(unit, option)
        return unit


class _Choice(Protocol):
    """An option of a unit or of a battalia."""

    @property
    def id(self) -> str: ...
    @property
    def group(self) -> str | None: ...
    @property
    def excludes(self) -> frozenset[str]: ...


Choice = TypeVar("Choice", bound=_Choice)


def clashes(options: Iterable[Choice]) -> list[list[Choice]]:
    """The sets among these unit or battalia options that exclude each other."""
    options = list(options)
    groups: dict[str, list[Choice]] = {}
    for option in options:
        if option.group:
            groups.setdefault(option.group, []).append(option)
    found = [members for members in groups.values() if len(members) > 1]
    for option in options:
        for excluded_id in option.excludes:
            found += [[other, option] for other in options if other.id == excluded_id]
    return found


def _adjusted(value: StatValue, change: float, least: float) -> StatValue:
    if isinstance(value, list):
        row = (int(dice + change) for dice in value)
        return [dice for dice in row if dice > 0]
    return max(value + change, least)


def _capped(value: StatValue, most: float) -> StatValue:
    if not isinstance(value, list):
        return min(value, most)
    if most <= 0:
        return []
    return [min(dice, int(most)) for dice in value]


def _profile_with(unit: Unit, option: Option) -> Profile:
    profile = {**unit.profile, **option.profile}
    for stat, change in option.adjust.items():
        profile[stat] = _adjusted(profile[stat], change, option.at_least.get(stat, 0))
    for stat, most in option.at_most.items():
        profile[stat] = _capped(profile[stat], most)
    return profile


def _price(option: Option, profile: Profile) -> int:
    """What the option costs a unit that ends up with this profile."""
    if not option.points_for_each:
        return option.points
    value = profile.get(option.points_for_each, 1)
    if isinstance(value, list):
        return option.points * max(value, default=0)
    return option.points * int(value)


def _removes(option: Option, item: Rule | Weapon) -> bool:
    return item.id in option.removes or item.like in option.removes


@lru_cache(maxsize=8192)
def _with_option(unit: Unit, option: Option) -> Unit:
    profile = _profile_with(unit, option)
    kept_weapons = [weapon for weapon in unit.weapons if not _removes(option, weapon)]
    kept_rules = [rule for rule in unit.printed_rules if not _removes(option, rule)]
    return replace(
        unit,
        type=option.type or unit.type,
        weapons=(*option.weapons, *kept_weapons),
        printed_rules=(*kept_rules, *option.rules),
        profile=profile,
        points=unit.points + _price(option, profile),
        estimated=unit.estimated | option.guesses,
        taken=(*unit.taken, option),
        bases=option.bases or unit.bases,
    )
