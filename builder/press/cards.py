"""The cards of a force, or of a whole list."""

from collections.abc import Iterator
from itertools import zip_longest

from ..model.army import Army
from ..model.commanders import Ability
from ..model.units import Unit
from ..muster import Muster, MusteredBattalia
from ..report import wording
from . import house
from .card import ARMY_POSITION, Band, Card, band_of
from .commander_cards import commander_card, general_card, officer_card
from .selection import Printed, printed_of
from .settings import Scale
from .shared_cards import Member, own_card, shared_cards
from .unit_cards import unit_card, unnamed_card

__all__ = [
    "Card",
    "force_cards",
    "force_unit_cards",
    "list_cards",
    "list_unit_cards",
    "printed_cards",
]

_LIST_SIGN = "List"


def _members(battalia: MusteredBattalia, army: Army, band: Band, scale: Scale) -> list[Member]:
    members = []
    for fielded, places in battalia.places:
        card = unnamed_card(fielded, battalia, army, band, scale)
        for place, colour in zip_longest(places, fielded.colours):
            members.append(Member(card, place, fielded.name, colour))
    return members


def force_unit_cards(force: Printed, scale: Scale) -> Iterator[Card]:
    army = force.muster.army
    for position, battalia in force.numbered:
        yield from map(own_card, _members(battalia, army, band_of(position, battalia), scale))


def printed_cards(force: Printed, scale: Scale, are_shared: bool = False) -> Iterator[Card]:
    """The generals', and then for each battalia its commander's and its units'."""
    muster = force.muster
    for general in force.generals:
        yield general_card(muster, general, scale)
    for position, battalia in force.numbered:
        band = band_of(position, battalia)
        if battalia.leader.commander.is_officer:
            yield officer_card(muster, battalia, band, scale)
        members = _members(battalia, muster.army, band, scale)
        yield from shared_cards(members) if are_shared else map(own_card, members)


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
    for unit in army.units:
        band = Band(ARMY_POSITION, unit.arm.capitalize(), _LIST_SIGN)
        card = unit_card(unit, army, band, scale)
        if unit.options:
            card = _with_options(card, unit, army, scale)
        yield card


def list_cards(army: Army, scale: Scale) -> Iterator[Card]:
    band = Band(ARMY_POSITION, "Commanders", _LIST_SIGN)
    for commander in (*army.commanders, *army.personae):
        yield commander_card(commander, army, band, [], scale)
    yield from list_unit_cards(army, scale)
