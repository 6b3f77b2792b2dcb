"""Commanders, generic and named, and the choices that belong to a battalia."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from typing import ClassVar, NamedTuple

from .limits import Selector
from .rules import Rule
from .units import Option


class Grant(NamedTuple):
    """An option imposed on units: those of the army, or those in the giver's battalia."""

    to: Selector
    scope: str
    option: Option


class Ability(NamedTuple):
    name: str
    summary: str


@dataclass(frozen=True, eq=False)
class Commander:
    kind: ClassVar[str] = "commander"

    id: str
    name: str
    aliases: tuple[str, ...]
    roles: tuple[str, ...]
    rating: int | None
    rolled_rating: tuple[int, ...]
    points: int
    note: str
    is_persona: bool
    abilities: tuple[Ability, ...] = ()
    grants: tuple[Grant, ...] = ()
    includes: tuple[str, ...] = ()
    joined: tuple[Rule, ...] = ()  # of a unit that he is with
    nearby: tuple[Rule, ...] = ()
    imposes: tuple[str, ...] = ()  # options of the battalia that he leads
    estimated: bool = False
    post: str = "commander"  # or "general", or "none"
    meant_for: Selector | None = None  # the troops whose own commander he is
    has_rolled: bool = False  # his rating is a result of his table, written down

    @cached_property
    def counted_as(self) -> frozenset[str]:
        return frozenset((self.id, "any", "named") if self.is_persona else (self.id, "any"))

    @cached_property
    def option_ids(self) -> frozenset[str]:
        return frozenset((self.post,))

    @cached_property
    def as_general(self) -> "Commander":
        return replace(self, post="general")

    @property
    def is_nobody(self) -> bool:
        return self.post == "none"

    @property
    def is_officer(self) -> bool:
        """Whether he is a battalia's own man: neither the general nor nobody."""
        return self.post == "commander"

    @property
    def bought_rating(self) -> int | None:
        """The rating that comes with him whatever the dice say."""
        return None if self.has_rolled else self.rating

    def having_rolled(self, rating: int) -> "Commander":
        return replace(self, rating=rating, rolled_rating=(), has_rolled=True)

    @property
    def arms(self) -> tuple[str, ...]:
        """The arms whose battalias he may command when he is not the general."""
        return tuple(role for role in self.roles if role != "general")

    @property
    def rating_table(self) -> list[tuple[str, int]]:
        """Each span of d6 rolls with the rating that it gives."""
        table = []
        for rating, run in groupby(enumerate(self.rolled_rating, 1), key=lambda pair: pair[1]):
            rolls = [roll for roll, _ in run]
            table.append((f"{rolls[0]}–{rolls[-1]}" if len(rolls) > 1 else str(rolls[0]), rating))
        return table

    @property
    def rating_words(self) -> str:
        if self.rolled_rating:
            return "d6: " + ", ".join(
                f"{rolls} gives {rating}" for rolls, rating in self.rating_table
            )
        return "–" if self.rating is None else f"{self.rating}{'*' * self.estimated}"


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
    post="none",
)


@dataclass(frozen=True, eq=False)
class BattaliaOption:
    kind: ClassVar[str] = "battalia"
    points: ClassVar[int] = 0
    option_ids: ClassVar[frozenset[str]] = frozenset()

    id: str
    name: str
    aliases: tuple[str, ...]
    summary: str
    group: str | None
    grants: tuple[Grant, ...]
    needs: str | None  # the persona who unlocks it

    @property
    def counted_as(self) -> frozenset[str]:
        return frozenset((self.id, "any"))
