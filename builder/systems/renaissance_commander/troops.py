"""A unit as it stands on the table: its losses, its formation and its state."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil
from typing import Any

from ...model.names import counted
from ...model.problems import Problem
from ...model.units import Unit
from ...odds.common.questions import Combatant, ImpossibleError
from .stands import Stand, is_works, stands_of
from .tables import effect

PROTECTION = ("open", "defended", "fortified")
_FEWEST_FOR_DEPTH = 4


@dataclass(frozen=True)
class Troops:
    name: str
    unit: Unit
    full: tuple[Stand, ...]
    width: int  # of the core, at full strength
    hits_taken: int
    confused: bool
    dismounted: bool

    def has(self, name: str) -> bool:
        return bool(effect(self.unit, name))

    def after(self, hits: int) -> "Troops":
        return replace(self, hits_taken=self.hits_taken + hits) if hits else self

    def stands_lost_to(self, hits: int) -> int:
        return len(self.stands) - len(self.after(hits).stands)

    @cached_property
    def hits_left(self) -> int:
        return max(int(len(self.full) * self.unit.profile["hits"]) - self.hits_taken, 0)

    @cached_property
    def stands(self) -> tuple[Stand, ...]:
        return (
            self.full[: ceil(self.hits_left / self.unit.profile["hits"])] if self.hits_left else ()
        )

    @cached_property
    def ranks(self) -> list[list[Stand]]:
        """The core stands, from the front."""
        core = [each for each in self.stands if each.kind == "core"]
        return [core[at : at + self.width] for at in range(0, len(core), self.width)]

    def rank(self, number: int) -> list[Stand]:
        return self.ranks[number - 1] if number <= len(self.ranks) else []

    @cached_property
    def front(self) -> list[Stand]:
        """From the middle outwards. Attached missile stands have slipped out of the way."""
        attached = (
            each for each in self.stands if each.kind == "attached" and not each.does("missiles")
        )
        return [
            *self.rank(1),
            *attached,
            *(each for each in self.stands if each.kind == "peripheral"),
        ]

    @property
    def is_cavalry(self) -> bool:
        return self.unit.arm == "horse" and not self.dismounted

    @property
    def is_infantry(self) -> bool:
        return self.unit.arm == "foot" or self.dismounted

    @property
    def has_pikes(self) -> bool:
        return any(each.pike for each in self.stands)


def refuse_works(who: Combatant) -> None:
    if is_works(who.unit):
        raise ImpossibleError(
            Problem(
                "UNCODED",
                f"{who.name} are not troops. Name the unit behind them, with --cover or --fortified.",
            )
        )


def troops_from(who: Combatant, side: str, facts: Mapping[str, Any]) -> Troops:
    refuse_works(who)
    unit = who.unit
    dragoons = bool(effect(unit, "dragoons"))
    dismounted = bool(facts.get(f"{side}-dismounted")) or (dragoons and side == "shooter")
    if dismounted and not dragoons:
        raise ImpossibleError(Problem("UNCODED", f"{who.name} cannot dismount: only dragoons do."))
    # One stand of dismounted dragoons holds the horses.
    full = stands_of(unit)[dismounted:]
    core = sum(each.kind == "core" for each in full)
    ranks = facts.get(
        f"{side}-ranks", 2 if effect(unit, "deep") and core >= _FEWEST_FOR_DEPTH else 1
    )
    if not (ranks and core) or ceil(core / ceil(core / ranks)) != ranks:
        raise ImpossibleError(
            Problem(
                "UNCODED",
                f"{who.name} cannot form {counted(ranks, 'regular rank')} of {counted(core, 'core stand')}.",
            )
        )
    hits, confused = facts.get(f"{side}-casualties", 0), bool(facts.get(f"{side}-disordered"))
    troops = Troops(who.name, unit, full, ceil(core / ranks), hits, confused, dismounted)
    if not troops.hits_left:
        raise ImpossibleError(
            Problem(
                "UNCODED", f"{who.name} would have no stands left after {counted(hits, 'hit')}."
            )
        )
    return troops


def shelter(troops: Troops, facts: Mapping[str, Any]) -> int:
    """What its position gives it, as a place in PROTECTION."""
    level = 2 if facts.get("fortified") else 1 if facts.get("cover") else 0
    if level and troops.is_cavalry:
        raise ImpossibleError(
            Problem(
                "UNCODED",
                f"{troops.name} cannot be {PROTECTION[level]}: only infantry and artillery can.",
            )
        )
    return level
