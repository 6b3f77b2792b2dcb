"""The cards of a force, or of a whole list."""

from collections.abc import Iterator
from itertools import zip_longest

from ..model.army import Army
from ..model.commanders import Ability
from ..model.tags import tag_at
from ..model.units import Unit
from ..muster import Muster, MusteredBattalia
from ..report import wording
from . import house
from .card import ARMY_POSITION, Band, Card, band_of
from .commander_cards import commander_card, general_card, officer_card
from .selection import Printed, printed_of
from .settings import Scale
from .unit_cards import fielded_card, unit_card

__all__ = [
    "Card",
    "force_cards",
    "force_unit_cards",
    "list_cards",
    "list_unit_cards",
    "printed_cards",
]


def _battalia_unit_cards(
    battalia: MusteredBattalia, army: Army, band: Band, scale: Scale
) -> Iterator[Card]:
    for fielded, places in battalia.places:
        card = fielded_card(fielded, battalia, army, band, scale)
        for place, colour in zip_longest(places, fielded.colours):
            yield card._replace(colour=colour, tag=tag_at(battalia.position, place))


def force_unit_cards(force: Printed, scale: Scale) -> Iterator[Card]:
    army = force.muster.army
    for position, battalia in force.numbered:
        yield from _battalia_unit_cards(battalia, army, band_of(position, battalia), scale)


def printed_cards(force: Printed, scale: Scale) -> Iterator[Card]:
    """The generals', and then for each battalia its commander's and its units'."""
    muster = force.muster
    for general in force.generals:
        yield general_card(muster, general, scale)
    for position, battalia in force.numbered:
        band = band_of(position, battalia)
        if battalia.leader.commander.is_officer:
            yield officer_card(muster, battalia, band, scale)
        yield from _battalia_unit_cards(battalia, muster.army, band, scale)


def force_cards(muster: Muster, scale: Scale) -> Iterator[Card]:
    return printed_cards(printed_of(muster), scale)


def _rules_on_offer(unit: Unit, army: Army, scale: Scale) -> Iterator[Ability]:
    """The rules that its options bring. The first of an option's gives the figures it changes."""
    for option in unit.options:
        figures = f"{wording.effect(option, unit, army.rule_set)}. " if option.adjust else ""
        for rule in option.rules:
            if rule not in unit.rules:
                name, summary = house.definition(rule, army.rule_set, scale)
                yield Ability(f"If {name}", scale.of(figures) + summary)
                figures = ""


def _with_options(card: Card, unit: Unit, army: Army, scale: Scale) -> Card:
    options = ", ".join(
        f"{option.name} {wording.signed(option, army.rule_set)}" for option in unit.options
    )
    on_offer = dict.fromkeys(_rules_on_offer(unit, army, scale))
    return card._replace(
        paragraphs=(*card.paragraphs, Ability("Options", f"{options}.")),
        reminders=(*card.reminders, *on_offer),
    )


def list_unit_cards(army: Army, scale: Scale) -> Iterator[Card]:
    band = Band(ARMY_POSITION, army.name)
    for unit in army.units:
        card = unit_card(unit, army, band, scale)
        if unit.options:
            card = _with_options(card, unit, army, scale)
        yield card


def list_cards(army: Army, scale: Scale) -> Iterator[Card]:
    band = Band(ARMY_POSITION, army.name)
    for commander in (*army.commanders, *army.personae):
        yield commander_card(commander, army, band, [], scale)
    yield from list_unit_cards(army, scale)
