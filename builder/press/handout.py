"""A whole army list, to hand to a player."""

from typing import NamedTuple

from ..model.arms import Arm
from ..model.army import Army
from ..model.commanders import Ability, Commander
from ..model.units import Option, Unit
from ..report import wording
from . import glossary
from .endings import first_kept, table_height, words_height
from .paper import Paper
from .settings import Scale
from .stat_columns import StatColumn, stat_columns
from .views import Masthead, UnitLine, joined, scaled, subtitle_of, unit_line

# The unit's name, and what is said about it.
_WORDY_COLUMNS = 2


class OptionLine(NamedTuple):
    name: str
    aside: str
    points: str


class ListEntry(NamedTuple):
    name: str
    caps: str
    type_name: str
    line: UnitLine
    options: list[OptionLine]


class ArmTable(NamedTuple):
    heading: str
    entries: list[ListEntry]


class CommanderLine(NamedTuple):
    name: str
    posts: str
    rating: str
    abilities: tuple[Ability, ...]
    limits: str
    fee: str


class Handout(NamedTuple):
    masthead: Masthead
    stats: list[StatColumn]
    option_span: int  # how many columns an option's words run across
    arms: list[ArmTable]
    limits: list[str]
    battalia_options: tuple[Ability, ...]
    has_personae: bool
    commanders: list[CommanderLine]
    house_rules: list[Ability]
    notes: tuple[Ability, ...]
    first_kept: int = 0  # of its sections, those from here on share a page


def _option_line(option: Option, unit: Unit, army: Army, scale: Scale) -> OptionLine:
    effect = wording.effect(option, unit, army.rule_set)
    aside = joined("; ", (effect, wording.caps(army, unit, option)))
    return OptionLine(option.name, scale.of(aside), wording.signed(option, army.rule_set))


def _entry(unit: Unit, army: Army, scale: Scale) -> ListEntry:
    return ListEntry(
        name=unit.name,
        caps=wording.caps(army, unit),
        type_name=unit.type.name,
        line=unit_line(unit, army.rule_set, scale),
        options=[_option_line(option, unit, army, scale) for option in unit.options],
    )


def _arm_tables(army: Army, scale: Scale) -> list[ArmTable]:
    tables = []
    for arm in Arm:
        entries = [_entry(unit, army, scale) for unit in army.units if unit.arm == arm]
        if entries:
            tables.append(ArmTable(arm.title(), entries))
    return tables


def _commander_line(commander: Commander, army: Army, scale: Scale) -> CommanderLine:
    return CommanderLine(
        name=commander.name,
        posts=wording.posts(commander),
        rating=wording.rating(commander, army.rule_set),
        abilities=scaled(commander.abilities, scale),
        limits=" ".join(wording.wider_limits(army, commander.id)),
        fee=wording.fee(commander, army.rule_set),
    )


def _section_heights(view: Handout, paper: Paper) -> list[float]:
    """Of each arm, the limits, the commanders, and the house rules with the notes."""
    heights = []
    for arm in view.arms:
        options = sum(len(entry.options) for entry in arm.entries)
        heights.append(table_height(len(arm.entries), options))
    limits = [*view.limits, *(option.summary for option in view.battalia_options)]
    commanders = [line.name for line in view.commanders]
    commanders += [ability.summary for line in view.commanders for ability in line.abilities]
    notes = [f"{name}. {words}" for name, words in (*view.house_rules, *view.notes)]
    return heights + [words_height(words, paper) for words in (limits, commanders, notes)]


def handout(army: Army, scale: Scale, paper: Paper) -> Handout:
    page = f"page {army.page}" if army.page else ""
    arms = _arm_tables(army, scale)
    stats = stat_columns(army.rule_set, (entry.line for arm in arms for entry in arm.entries))
    open_to_all = [
        Ability(option.name, option.summary) for option in army.battalia_options if not option.needs
    ]
    notes = [Ability(subject, note) for subject, note in wording.notes(army)]
    view = Handout(
        masthead=Masthead("Army list", army.name, subtitle_of(army.rules_name, page)),
        stats=stats,
        option_span=len(stats) + _WORDY_COLUMNS,
        arms=arms,
        limits=wording.wider_limits(army),
        battalia_options=scaled(open_to_all, scale),
        has_personae=len(army.personae) > 0,
        commanders=[
            _commander_line(commander, army, scale)
            for commander in (*army.commanders, *army.personae)
        ],
        house_rules=glossary.house_entries([glossary.in_play(army)], scale),
        notes=scaled(notes, scale),
    )
    return view._replace(first_kept=first_kept(_section_heights(view, paper), paper))
