"""What a unit's card says."""

from collections.abc import Iterator

from ..model.army import Army
from ..model.commanders import Ability, Role
from ..model.names import name_key, slug
from ..model.units import Unit
from ..muster import Fielded, MusteredBattalia
from ..odds.common.questions import Combatant
from ..report import wording
from . import house, remarks
from .card import Band, Card, CardStat
from .card_estimates import estimates_line
from .settings import Scale
from .system_notes import notes_of
from .views import arms, option_names, scaled


def _emblem(unit: Unit) -> str:
    """That of its most telling weapon: one with rules, or else the one of longest range."""
    for weapon in sorted(unit.weapons, key=lambda weapon: (not weapon.rules, -weapon.range)):
        if weapon.emblem:
            return weapon.emblem
    return "drum"


def scores(unit: Unit, army: Army, scale: Scale) -> tuple[Ability, ...]:
    """What it needs to hit, as the calculator has it."""
    general = army.own(Role.GENERAL)
    alone = Combatant(unit.name, unit, army, general, general, ())
    return scaled(notes_of(army.rule_set).reminders(alone), scale)


def _unit_paragraphs(unit: Unit, army: Army, scale: Scale) -> Iterator[Ability]:
    rule_set = army.rule_set
    if unit.weapons:
        yield Ability("Arms", f"{arms(unit, rule_set, scale)}.")
    yield from scores(unit, army, scale)
    yield from house.weapon_definitions(unit, rule_set, scale)
    for rule in unit.rules:
        yield house.definition(rule, rule_set, scale, unit)


def _unlike(title: str, phrases: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(phrase for phrase in phrases if name_key(phrase) != name_key(title))


def unit_card(unit: Unit, army: Army, band: Band, scale: Scale) -> Card:
    stat_line = wording.stat_line(unit, army.rule_set)
    return Card(
        band=band,
        points=wording.price(unit, army.rule_set),
        title=unit.name,
        subtitle="",
        phrases=_unlike(unit.name, (unit.type.name, *option_names(unit))),
        stats=tuple(CardStat(heading, scale.of(value)) for heading, value in stat_line),
        paragraphs=tuple(_unit_paragraphs(unit, army, scale)),
        reminders=(),
        emblem=_emblem(unit),
        tracks=notes_of(army.rule_set).tracks(unit),
        unit=unit,
        estimates=estimates_line(unit.guesses, army.rule_set),
    )


def _is_within(words: str, name: str) -> bool:
    return f"-{slug(words)}-" in f"-{slug(name)}-"


def named(card: Card, name: str) -> Card:
    """The name is its headline. What the troops are goes beneath, unless the name says so."""
    if not name or _is_within(name, card.title):
        return card
    is_evident = _is_within(card.title, name)
    return card._replace(
        title=name,
        subtitle="" if is_evident else card.title,
        phrases=_unlike(name, card.phrases),
    )


def unnamed_card(
    fielded: Fielded, battalia: MusteredBattalia, army: Army, band: Band, scale: Scale
) -> Card:
    card = unit_card(fielded.unit, battalia.ally or army, band, scale)
    standing = tuple(remarks.standing(battalia))
    arrival = remarks.arrival(battalia.written, scale)
    notes = remarks.noted("Note", fielded.entry.note, scale)
    card = card._replace(
        phrases=(*card.phrases, *remarks.of_unit(fielded)),
        paragraphs=(*arrival, *card.paragraphs, *standing),
        extras=standing,
        boxes_lost=notes_of(army.rule_set).boxes_lost(fielded.unit, fielded.casualties),
        marks=tuple(remarks.marks(fielded)),
    )
    return card.with_notes(*notes)
