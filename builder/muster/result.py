"""What mustering a force yields."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ..model.army import Army
from ..model.colours import Colour
from ..model.commanders import BattaliaOption, Commander
from ..model.force import Appointment, Battalia, Entry, Force, Unread
from ..model.identities import battalia_by_place, unit_of
from ..model.problems import Problem
from ..model.tags import roman, span_at, tag_at
from ..model.units import Option, Unit
from ..systems import BreakPoint, Troops, system_of
from .named import Named


class Fielded(NamedTuple):
    entry: Entry
    chosen: Unit  # with the options that the player wrote
    unit: Unit  # with those that commanders impose, too
    included: bool = False  # came with a commander, and is not in the file
    colours: tuple[Colour, ...] = ()  # one for each unit, if they carry any
    unchanged: Unit | None = None  # as it was before a refight's changes, if it has any
    before_liberties: Unit | None = None  # if it has options that its list does not offer
    formula_points: int | None = None  # of one unit, if it is given another price
    imposed: tuple[tuple[Option, str], ...] = ()  # each with the name of its giver

    @property
    def name(self) -> str:
        """What the player calls it or, failing that, its regiment."""
        if self.entry.name:
            return self.entry.name
        if self.colours and not self.colours[0].regiment.generic:
            return self.colours[0].regiment.name
        return ""

    @property
    def further_name(self) -> str:
        """Its name, unless that of its troops says as much, as Irish Brigade Pikemen does."""
        return "" if f" {self.name} " in f" {self.unit.name} " else self.name

    @property
    def fights(self) -> bool:
        return self.unit.type.fights

    @property
    def number(self) -> int:
        return self.entry.number

    @property
    def bases(self) -> int | None:
        """Those that each unit stands on, if it is counted in bases."""
        return self.entry.bases or self.unit.bases

    @property
    def casualties(self) -> int:
        """Those that each unit starts with."""
        return self.entry.changes.casualties

    @property
    def points(self) -> int:
        return self.unit.points * self.entry.number


class Leader(NamedTuple):
    appointment: Appointment
    commander: Commander
    name: str
    is_default: bool  # the list's own man, because the file names no persona or type
    has_own_name: bool = False  # the player named him
    ally: Army | None = None  # his list, if that is not the force's
    seniority: int = 0  # a general's place in `Muster.generals`
    formula_points: int | None = None  # if he is given another price
    identity: str = ""  # a general has the same one where he leads a battalia

    @property
    def is_general(self) -> bool:
        return self.commander.is_general

    @property
    def is_further_general(self) -> bool:
        return self.seniority > 0


class MusteredBattalia(NamedTuple):
    written: Battalia
    name: str
    leader: Leader
    options: tuple[BattaliaOption, ...]
    units: tuple[Fielded, ...]
    ally: Army | None = None  # its list, if that is not the force's
    position: int = 0  # in the force, counted from 1

    @property
    def identity(self) -> str:
        return self.written.identities.own or battalia_by_place(self.position)

    @property
    def numeral(self) -> str:
        return roman(self.position)

    @property
    def places(self) -> list[tuple[Fielded, range]]:
        """Each entry, with the places of its units in the battalia, counted from 1."""
        places = []
        first = 1
        for fielded in self.units:
            places.append((fielded, range(first, first + fielded.number)))
            first += fielded.number
        return places

    @property
    def spans(self) -> list[tuple[Fielded, str]]:
        """Each entry, with its units' tags in short, such as II.3–5."""
        return [(fielded, span_at(self.position, places)) for fielded, places in self.places]

    @property
    def tagged(self) -> list["TaggedUnit"]:
        return [
            TaggedUnit(self, fielded, place, place_in_entry)
            for fielded, places in self.places
            for place_in_entry, place in enumerate(places)
        ]

    @property
    def is_independent(self) -> bool:
        """Whether its units are no battalia, for army morale, for breaking and for limits."""
        return self.written.independent or self.leader.commander.is_nobody

    def is_led_by(self, general: Leader) -> bool:
        """Whether he is its commander in person."""
        return self.leader.is_general and self.leader.seniority == general.seniority

    @property
    def troops(self) -> Troops:
        return [(fielded.unit, fielded.number) for fielded in self.units if fielded.fights]

    @property
    def points(self) -> int:
        """Its units and its commander. The army pays for the general, even where he leads it."""
        of_units = sum(fielded.points for fielded in self.units)
        if self.leader.is_general:
            return of_units
        return of_units + self.leader.commander.points


class TaggedUnit(NamedTuple):
    """A single unit: an entry of three has three."""

    battalia: MusteredBattalia
    fielded: Fielded
    place: int  # in its battalia, counted from 1
    place_in_entry: int  # counted from 0

    @property
    def tag(self) -> str:
        """Where it is at present, such as II.3."""
        return tag_at(self.battalia.position, self.place)

    @property
    def identity(self) -> str:
        """On the page it lasts through every edit. Elsewhere it is made from its place."""
        given = self.fielded.entry.identities.member(self.place_in_entry)
        return given or unit_of(self.battalia.identity, self.place)


@dataclass(frozen=True, eq=False)
class Muster:
    """A force, priced and checked against its list."""

    force: Force
    army: Army
    named: Named
    general: Leader
    battalias: tuple[MusteredBattalia, ...]
    limit: int | None  # the points that it may cost
    unknown_names: tuple[Problem, ...]  # the problems that left something out or in doubt
    problems: tuple[Problem, ...] = ()
    further_generals: tuple[Leader, ...] = ()

    @property
    def name(self) -> str:
        return self.force.name or self.army.name

    @property
    def generals(self) -> tuple[Leader, ...]:
        return (self.general, *self.further_generals)

    @cached_property
    def units(self) -> tuple[TaggedUnit, ...]:
        """Every single unit, in the order of their tags."""
        return tuple(unit for battalia in self.battalias for unit in battalia.tagged)

    @property
    def allies(self) -> list[Army]:
        """The other lists that its battalias and commanders come from."""
        return self.named.allies.other_than(self.army)

    def led_by(self, general: Leader) -> list[MusteredBattalia]:
        return [battalia for battalia in self.battalias if battalia.is_led_by(general)]

    def list_of(self, member: Leader | MusteredBattalia) -> Army:
        return member.ally or self.army

    @property
    def points(self) -> int:
        of_generals = sum(general.commander.points for general in self.generals)
        return of_generals + sum(battalia.points for battalia in self.battalias)

    @property
    def game_points(self) -> int:
        """What shares and other limits scale by. Under an event, never what the entrant wrote."""
        if self.army.event:
            return self.army.event.points or self.points
        return self.limit or self.points

    @property
    def unread(self) -> tuple[Unread, ...]:
        return self.force.unread

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity == "error"]

    @property
    def legal(self) -> bool:
        return not (self.errors or self.force.scenario)

    @property
    def break_at(self) -> int | None:
        """The per cent of losses that breaks the army. None is the rule set's usual."""
        return self.army.event.break_at if self.army.event else self.force.break_at

    @property
    def break_point(self) -> BreakPoint:
        army_break = system_of(self.army.rule_set).army_break
        by_all = army_break([battalia.troops for battalia in self.battalias], self.break_at)
        commanded = [battalia.troops for battalia in self.battalias if not battalia.is_independent]
        # Independent units count where an army breaks by units, but they are no battalia.
        if by_all.weight or len(commanded) == len(self.battalias):
            return by_all
        if not commanded:
            words = "Has only independent units, so agree another way for it to lose"
            return BreakPoint(losses=None, out_of=0, words=words)
        return army_break(commanded, self.break_at)

    def break_point_of(self, battalia: MusteredBattalia) -> BreakPoint | None:
        if battalia.is_independent or not battalia.troops:
            return None
        return system_of(self.army.rule_set).battalia_break(battalia.troops)


def army_in(subject: Muster | Army) -> Army:
    return subject.army if isinstance(subject, Muster) else subject
