"""A force's order of battle, with the miniatures that it needs."""

from collections.abc import Mapping
from typing import NamedTuple

from ..model.commanders import Ability
from ..model.names import counted, listed
from ..model.rules import RuleSet
from ..model.tags import roman
from ..model.units import Unit
from ..muster import Fielded, Leader, Muster, MusteredBattalia
from ..muster.fingerprint import fingerprint
from ..report import wording
from . import glossary, house, remarks
from .inks import Badge, badge
from .needs import Miniatures, miniatures
from .selection import Printed, Selection, printed_of
from .settings import Scale
from .views import Masthead, UnitLine, joined, scaled, stat_headings, subtitle_of, unit_line

_MOST_ERRORS_ON_TOP = 4
_SHORT_NOTE = 200  # letters, which sit well in the general's corner


class LeaderLine(NamedTuple):
    name: str
    title: str  # empty if his name says it
    rating: str
    fee: str
    abilities: tuple[Ability, ...]
    remarks: list[Ability]
    note: str

    @property
    def has_long_note(self) -> bool:
        return len(self.note) > _SHORT_NOTE


class BattaliaTable(NamedTuple):
    badge: Badge
    name: str
    points: int
    leader: LeaderLine | None  # if it has an officer of its own
    led_by: str  # the general who leads it in person, if one does
    remarks: list[Ability]
    note: str
    options: tuple[Ability, ...]
    break_point: str
    units: list[UnitLine]


class Roster(NamedTuple):
    masthead: Masthead
    own_list: str
    part: str  # which part of the force this is, if it is not the whole
    errors: list[str]
    later_errors: list[str]  # so that a long list does not bury a refight
    note: str
    general: LeaderLine
    further_generals: list[LeaderLine]
    break_point: str
    verdict: str
    spending: str
    fingerprint: str
    stat_headings: list[str]
    battalias: list[BattaliaTable]
    house_rules: list[Ability]
    miniatures: Miniatures | None

    @property
    def has_changed_stats(self) -> bool:
        return any(unit.changed for battalia in self.battalias for unit in battalia.units)


def _leader_line(
    leader: Leader, muster: Muster, scale: Scale, battalia: MusteredBattalia | None = None
) -> LeaderLine:
    commander = leader.commander
    title = wording.title_of(leader)
    given = ", ".join(house.marked(rule) for rule in commander.given_rules)
    rules = [Ability("Rules", given)] if given else []
    return LeaderLine(
        name=leader.name,
        title="" if title == leader.name else title.lower(),
        rating=wording.rating(commander, muster.army.rule_set),
        fee=wording.fee(commander, muster.army.rule_set),
        abilities=scaled(commander.abilities, scale),
        remarks=[*rules, *remarks.of_leader(leader, scale, battalia)],
        note=scale.of(leader.appointment.note or ""),
    )


def _general_line(force: Printed, scale: Scale) -> LeaderLine:
    """A part names him even where he is another player's, but then says no more."""
    muster = force.muster
    line = _leader_line(muster.general, muster, scale)
    if any(not general.is_further_general for general in force.generals):
        return line
    return line._replace(abilities=(), remarks=[], note="")


def _led_by(leader: Leader, muster: Muster) -> str:
    if not leader.is_general:
        return ""
    return leader.name if muster.further_generals else "the general"


def _changed_stats(fielded: Fielded, rule_set: RuleSet) -> tuple[int, ...]:
    """Their places in its line, where the move is first."""
    if not fielded.unchanged:
        return ()
    before, after = fielded.unchanged.profile, fielded.unit.profile
    stats = enumerate(rule_set.stats, 1)
    changed = tuple(place for place, stat in stats if before[stat.id] != after[stat.id])
    return changed if fielded.unit.move == fielded.unchanged.move else (0, *changed)


def _unit_lines(battalia: MusteredBattalia, rule_set: RuleSet, scale: Scale) -> list[UnitLine]:
    lines = []
    for fielded, span in battalia.spans:
        line = unit_line(fielded.unit, rule_set, scale, fielded.number)
        points = wording.price(fielded.unit, rule_set, fielded.number)
        line = line._replace(
            spans=(span,),
            own_name=fielded.name,
            points=points,
            changed=_changed_stats(fielded, rule_set),
            remarks=joined(". ", remarks.of_unit(fielded)),
            note=scale.of(fielded.entry.note or ""),
        )
        lines.append(line)
    return lines


def _battalia_table(
    muster: Muster, position: int, battalia: MusteredBattalia, scale: Scale
) -> BattaliaTable:
    rule_set = muster.army.rule_set
    leader = battalia.leader
    leader_line = None
    if not leader.commander.is_nobody and not leader.is_general:
        leader_line = _leader_line(leader, muster, scale, battalia)
    break_point = muster.break_point_of(battalia)
    options = (Ability(option.name, option.summary) for option in battalia.options)
    return BattaliaTable(
        badge=badge(position),
        name=battalia.name,
        points=battalia.points,
        leader=leader_line,
        led_by=_led_by(leader, muster),
        remarks=list(remarks.of_battalia(battalia, scale)),
        note=scale.of(battalia.written.note or ""),
        options=scaled(options, scale),
        break_point=break_point.words if break_point else "",
        units=_unit_lines(battalia, rule_set, scale),
    )


def _masthead(force: Printed, player: str | None) -> Masthead:
    muster = force.muster
    army = muster.army
    army_name = "" if army.name == muster.name else army.name
    event_name = army.event.name if army.event else ""
    subtitle = subtitle_of(army_name, army.rules_name, event_name, player)
    rubric = "Part of the order of battle" if force.is_part else "Order of battle"
    return Masthead(rubric, muster.name, subtitle)


def _part_words(force: Printed) -> str:
    if not force.is_part:
        return ""
    muster = force.muster
    words = muster.army.rule_set.words
    points = sum(battalia.points for battalia in force.battalias)
    points += sum(general.commander.points for general in force.generals)
    held = [general.name for general in force.generals]
    if force.numbered:
        noun = words["battalia" if len(force.numbered) == 1 else "battalias"]
        numerals = listed(roman(position) for position, _ in force.numbered)
        held.append(f"{noun} {numerals} of {len(muster.battalias)}")
    return (
        f"Part of the force: {'; '.join(held)} ({counted(points, 'point')}). "
        "The army's break point, total and fingerprint are those of the whole"
    )


def _errors_on_top(muster: Muster) -> int:
    return _MOST_ERRORS_ON_TOP if muster.force.scenario else len(muster.errors)


def _verdict(muster: Muster) -> str:
    if muster.force.scenario and not muster.errors:
        return "Scenario"
    return wording.verdict(muster)


def roster(
    muster: Muster,
    player: str | None,
    scale: Scale,
    owned: Mapping[Unit, int] | None = None,
    selection: Selection | None = None,
) -> Roster:
    force = printed_of(muster, selection)
    rule_set = muster.army.rule_set
    errors = [problem.message for problem in muster.errors]
    on_top = _errors_on_top(muster)
    return Roster(
        masthead=_masthead(force, player),
        own_list=wording.own_list(muster.army),
        part=_part_words(force),
        errors=errors[:on_top],
        later_errors=errors[on_top:],
        note=scale.of(muster.force.note or ""),
        general=_general_line(force, scale),
        further_generals=[
            _leader_line(general, muster, scale)
            for general in force.generals
            if general.is_further_general
        ],
        break_point=muster.break_point.words,
        verdict=_verdict(muster),
        spending=wording.spending(muster),
        fingerprint=fingerprint(muster),
        stat_headings=stat_headings(rule_set),
        battalias=[
            _battalia_table(muster, position, battalia, scale)
            for position, battalia in force.numbered
        ],
        house_rules=glossary.house_entries([glossary.of_printed(force)], scale),
        miniatures=miniatures(force, owned),
    )
