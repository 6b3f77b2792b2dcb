"""An army list: all that a force may be chosen from."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from .commanders import BattaliaOption, Commander
from .doctrine import Doctrine
from .limits import Holding, Limit
from .names import Index
from .reference import Reference
from .rules import RuleSet
from .standing_limits import arm_limit, standing_limits
from .units import Unit


class Variant(NamedTuple):
    id: str
    name: str
    credit: str
    sections: Reference


class EventTerms(NamedTuple):
    """What an event says besides its limits."""

    name: str
    points: int | None
    refusal: str  # why it does not admit the list; nothing if it does
    break_at: int | None = None  # the per cent of losses that breaks an army; None is the usual


@dataclass(frozen=True, eq=False)
class Army:
    id: str
    name: str
    rule_set: RuleSet
    page: int | None
    note: str
    units: Index[Unit]
    commanders: Index[Commander]
    personae: Index[Commander]
    battalia_options: Index[BattaliaOption]
    listed_limits: tuple[Limit, ...]
    doctrine: Doctrine
    colour_files: tuple[tuple[str, str], ...]  # each with the file that names it
    kin: frozenset[str]  # the lists whose regiments suit it, its own among them
    variant: Variant | None = None
    event: EventTerms | None = None
    own_file: str | None = None  # the name of its file, unless it is a bundled list

    @property
    def rules_name(self) -> str:
        return (
            f"{self.rule_set.name}, with {self.variant.name}"
            if self.variant
            else self.rule_set.name
        )

    @property
    def has_estimates(self) -> bool:
        options = (option for unit in self.units for option in unit.options)
        return (
            any(unit.guesses for unit in self.units)
            or any(each.estimated for each in options)
            or any(each.estimated for each in self.commanders)
        )

    @cached_property
    def limits(self) -> tuple[Limit, ...]:
        """The limits that the list states, and those that follow from its commanders and unlocked entries."""
        return (*standing_limits(self), *self.listed_limits)

    def own(self, role: str) -> Commander:
        """The list's own general, or its own commander of horse or of foot."""
        return next(commander for commander in self.commanders if role in commander.roles)

    @cached_property
    def _default_commanders(self) -> list[tuple[Commander, Limit | None]]:
        return [
            (commander, arm_limit(self, commander))
            for commander in (self.own("foot"), self.own("horse"))
        ]

    def default_commander(self, units: Holding) -> Commander:
        """Who leads these units when the force does not say."""
        return next(
            commander
            for commander, limit in self._default_commanders
            if not (limit and limit.breach([[*units, (commander, 1)]], 0))
        )

    def _may_lead(self, commander: Commander, units: Holding) -> bool:
        limit = arm_limit(self, commander)
        return bool(commander.arms) and not (limit and limit.breach([[*units, (commander, 1)]], 0))

    def specialist(self, units: Holding) -> Commander | None:
        """The commander who is meant for just these troops, guns aside, if the list has one and he may lead them."""
        troops = [unit for unit, _ in units if "ordnance" not in unit.counted_as]
        for commander in self.commanders:
            own = commander.meant_for
            if (
                own
                and own.number_in([units])
                and all(map(own.selects, troops))
                and self._may_lead(commander, units)
            ):
                return commander
        return None
