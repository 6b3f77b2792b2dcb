"""Commanders, generic and named, and the choices that belong to a battalia."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import ClassVar, NamedTuple

from .arms import Arm
from .limits import Scope
from .pieces import ANY, NAMED, Kind, Post, Selector
from .rules import Rule
from .units import Option


class Role(StrEnum):
    """What a list lets a commander be: the general, or the leader of a battalia of one arm."""

    GENERAL = "general"
    HORSE = "horse"
    FOOT = "foot"


class Grant(NamedTuple):
    """An option imposed on units: those of the army, or those in the giver's battalia."""

    to: Selector
    scope: Scope
    option: Option


class Ability(NamedTuple):
    name: str
    summary: str


class RatingSpan(NamedTuple):
    """A run of d6 rolls, as printed, and the rating that it gives."""

    rolls: str
    rating: int


@dataclass(frozen=True, eq=False)
class Commander:
    """A leader that a list offers."""

    kind: ClassVar[Kind] = Kind.COMMANDER
    option_ids: ClassVar[frozenset[str]] = frozenset()

    id: str
    name: str
    aliases: tuple[str, ...]
    roles: tuple[Role, ...]
    rating: int | None
    rolled_rating: tuple[int, ...]  # for each roll of a d6
    points: int
    note: str
    is_persona: bool
    abilities: tuple[Ability, ...] = ()
    grants: tuple[Grant, ...] = ()
    includes: tuple[str, ...] = ()  # units that come with him
    joined: tuple[Rule, ...] = ()  # of a unit that he is with
    nearby: tuple[Rule, ...] = ()
    imposes: tuple[str, ...] = ()  # options of the battalia that he leads
    estimated: bool = False
    post: Post = Post.COMMANDER
    meant_for: Selector | None = None  # the troops whose own commander he is
    has_rolled: bool = False  # his rating is a result of his table, written down
    given_rules: tuple[Rule, ...] = ()  # a refight's, which count for a unit that he is with
    has_given_rating: bool = False  # a refight's, and so no estimate
    has_given_points: bool = False

    @cached_property
    def counted_as(self) -> frozenset[str]:
        if self.is_persona:
            return frozenset((self.id, ANY, NAMED))
        return frozenset((self.id, ANY))

    def selector(self, post: Post | None = None) -> Selector:
        """Selects him in that post or, with none given, in any."""
        return Selector(self.name, self.name, Kind.COMMANDER, frozenset({self.id}), post=post)

    @cached_property
    def as_general(self) -> "Commander":
        return replace(self, post=Post.GENERAL)

    @property
    def is_general(self) -> bool:
        return self.post == Post.GENERAL

    @property
    def is_nobody(self) -> bool:
        return self.post == Post.NONE

    @property
    def is_officer(self) -> bool:
        """Whether he is a battalia's own man: neither the general nor nobody."""
        return self.post == Post.COMMANDER

    @property
    def can_be_general(self) -> bool:
        return Role.GENERAL in self.roles

    @cached_property
    def arms(self) -> tuple[Arm, ...]:
        """The arms whose battalias he may command when he is not the general."""
        return tuple(Arm(role) for role in self.roles if role != Role.GENERAL)

    @property
    def has_estimated_rating(self) -> bool:
        return self.estimated and not self.has_given_rating

    @property
    def has_estimated_points(self) -> bool:
        return self.estimated and not self.has_given_points

    @property
    def bought_rating(self) -> int | None:
        """The rating that comes with him whatever the dice say."""
        return None if self.has_rolled else self.rating

    def having_rolled(self, rating: int) -> "Commander":
        return replace(self, rating=rating, rolled_rating=(), has_rolled=True)

    @property
    def rating_table(self) -> list[RatingSpan]:
        table: list[RatingSpan] = []
        first_roll = 1
        for roll, rating in enumerate(self.rolled_rating, start=1):
            if table and table[-1].rating == rating:
                table[-1] = RatingSpan(f"{first_roll}–{roll}", rating)
            else:
                first_roll = roll
                table.append(RatingSpan(str(roll), rating))
        return table

    @property
    def rating_words(self) -> str:
        if self.rolled_rating:
            spans = (f"{span.rolls} gives {span.rating}" for span in self.rating_table)
            return "d6: " + ", ".join(spans)
        if self.rating is None:
            return "–"
        return str(self.rating)


# Stands in the commander's place for a refight's independent units.
NOBODY = Commander(
    id="none",
    name="No commander",
    aliases=(),
    roles=(),
    rating=None,
    rolled_rating=(),
    points=0,
    note="",
    is_persona=False,
    post=Post.NONE,
)


def first_in_role(commanders: Iterable[Commander], role: Role | Arm) -> Commander:
    return next(commander for commander in commanders if role in commander.roles)


@dataclass(frozen=True, eq=False)
class BattaliaOption:
    """Something that a whole battalia may take."""

    kind: ClassVar[Kind] = Kind.BATTALIA
    points: ClassVar[int] = 0
    option_ids: ClassVar[frozenset[str]] = frozenset()
    post: ClassVar[None] = None
    excludes: ClassVar[frozenset[str]] = frozenset()

    id: str
    name: str
    aliases: tuple[str, ...]
    summary: str
    group: str | None
    grants: tuple[Grant, ...]
    needs: str | None  # the persona who unlocks it

    @property
    def counted_as(self) -> frozenset[str]:
        return frozenset((self.id, ANY))
