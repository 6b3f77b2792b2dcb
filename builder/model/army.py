"""An army list: all that a force may be chosen from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from .arms import Arm
from .colours import OwnColours
from .commanders import BattaliaOption, Commander, Role, first_in_role
from .doctrine import Doctrine
from .lexicon import Lexicon, Section
from .limits import Holding, Limit
from .names import Index
from .problems import Problem
from .reference import Reference
from .rules import RuleSet
from .standing_limits import arm_limit, not_empty_limits, only_one, unlock_limits
from .units import Unit


class Variant(NamedTuple):
    id: str
    name: str
    credit: str
    sections: Reference


class NamedFile(NamedTuple):
    """A file as another file names it, which is relative to that one."""

    named_in: str
    name: str


class EventTerms(NamedTuple):
    """What an event says besides its limits."""

    name: str
    points: int | None
    refusal: Problem | None  # why it does not admit the list
    break_at: int | None = None  # the per cent of losses that breaks an army; None is the usual
    send_to: str | None = None  # where lists are handed in


@dataclass(frozen=True, eq=False)
class Army:
    """An army list: what a force may be chosen from, and within what limits."""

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
    colour_files: tuple[NamedFile, ...]
    kin: frozenset[str]  # the lists whose regiments suit it, its own among them
    period: str = ""
    variant: Variant | None = None
    event: EventTerms | None = None
    own_file: str | None = None  # the name of its file, unless it is a bundled list
    own_colours: OwnColours = field(default_factory=OwnColours)  # those in `colour_files`
    everyday_names: tuple[str, ...] = ()
    synonyms: tuple[Mapping[str, Section], ...] = ()  # each file's, those that prevail first

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self)

    @property
    def rules_name(self) -> str:
        if self.variant:
            return f"{self.rule_set.name}, with {self.variant.name}"
        return self.rule_set.name

    @property
    def has_estimates(self) -> bool:
        for unit in self.units:
            if unit.guesses or any(option.estimated for option in unit.options):
                return True
        return any(commander.estimated for commander in self.commanders)

    @cached_property
    def limits(self) -> tuple[Limit, ...]:
        """The limits that follow from its commanders and personae, then those that it states."""
        return (
            *not_empty_limits(self.rule_set),
            *self._arm_limits.values(),
            *(only_one(persona, self.rule_set) for persona in self.personae),
            *unlock_limits(self.units, self.battalia_options, self.personae.by_id),
            *self.listed_limits,
        )

    @cached_property
    def _arm_limits(self) -> dict[str, Limit]:
        """By the id of each commander who leads only one arm."""
        limits = {}
        for commander in (*self.commanders, *self.personae):
            limit = arm_limit(commander, self.rule_set, self.commanders)
            if limit:
                limits[commander.id] = limit
        return limits

    def own(self, role: Role | Arm) -> Commander:
        """The list's own general, or its own commander of an arm."""
        return first_in_role(self.commanders, role)

    @cached_property
    def usual_commanders(self) -> tuple[Commander, ...]:
        """Its own commander of each arm, in the rule set's order."""
        return tuple(self.own(arm) for arm in self.rule_set.commands)

    def _may_lead(self, commander: Commander, units: Holding) -> bool:
        if not commander.arms:
            return False
        limit = self._arm_limits.get(commander.id)
        battalia = [*units, (commander, 1)]
        return limit is None or limit.breach([battalia], game_points=0) is None

    def default_commander(self, units: Holding) -> Commander:
        """Who leads these units when the force does not say."""
        return next(
            commander for commander in self.usual_commanders if self._may_lead(commander, units)
        )

    def specialist(self, units: Holding) -> Commander | None:
        """The commander, if any, who is meant for just these troops, guns aside."""
        troops = [unit for unit, _ in units if Arm.ORDNANCE not in unit.counted_as]
        for commander in self.commanders:
            his_troops = commander.meant_for
            if not his_troops or not his_troops.number_in([units]):
                continue
            if all(map(his_troops.selects, troops)) and self._may_lead(commander, units):
                return commander
        return None
