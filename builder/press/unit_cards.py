"""What a unit's card says."""

from collections.abc import Iterator

from ..model.army import Army
from ..model.commanders import Ability, Role
from ..model.units import Unit
from ..muster import Fielded, MusteredBattalia
from ..odds.common.questions import Combatant
from ..report import wording
from . import house, remarks
from .card import ESTIMATED, Band, Card, CardStat
from .settings import Scale
from .system_notes import notes_of
from .views import arms, joined, option_names, scaled


def _emblem(unit: Unit) -> str:
    """That of its most telling weapon: one with rules, or else the one of longest range."""
    for weapon in sorted(unit.weapons, key=lambda weapon: (not weapon.rules, -weapon.range)):
        if weapon.emblem:
            return weapon.emblem
    return "drum"


def _unit_paragraphs(unit: Unit, army: Army, scale: Scale) -> Iterator[Ability]:
    rule_set = army.rule_set
    if unit.weapons:
        yield Ability("Arms", f"{arms(unit, rule_set, scale)}.")
    yield from house.weapon_definitions(unit, rule_set, scale)
    for rule in unit.rules:
        yield house.definition(rule, rule_set, scale, unit)
    if unit.guesses:
        yield ESTIMATED


def unit_card(unit: Unit, army: Army, band: Band, scale: Scale) -> Card:
    notes = notes_of(army.rule_set)
    general = army.own(Role.GENERAL)
    alone = Combatant(unit.name, unit, army, general, general, ())
    stat_line = wording.stat_line(unit, army.rule_set)
    return Card(
        band=band,
        points=wording.price(unit, army.rule_set),
        title=unit.name,
        subtitle="",
        kind=" · ".join((unit.type.name, *option_names(unit))),
        stats=tuple(CardStat(heading, scale.of(value)) for heading, value in stat_line),
        paragraphs=tuple(_unit_paragraphs(unit, army, scale)),
        reminders=scaled(notes.reminders(alone), scale),
        emblem=_emblem(unit),
        tracks=notes.tracks(unit),
        unit=unit,
    )


def fielded_card(
    fielded: Fielded, battalia: MusteredBattalia, army: Army, band: Band, scale: Scale
) -> Card:
    card = unit_card(fielded.unit, battalia.ally or army, band, scale)
    standing = tuple(remarks.standing(battalia))
    arrival = remarks.arrival(battalia.written, scale)
    notes = remarks.noted("Note", fielded.entry.note, scale)
    card = card._replace(
        subtitle=fielded.name,
        kind=joined(" · ", (card.kind, *remarks.of_unit(fielded))),
        paragraphs=(*arrival, *card.paragraphs, *standing),
        extras=standing,
        boxes_lost=notes_of(army.rule_set).boxes_lost(fielded.unit, fielded.casualties),
        marks=tuple(remarks.marks(fielded)),
    )
    return card.with_notes(*notes)
