"""What each card says."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple, Protocol, cast

from ..model.army import Army
from ..model.colours import Colour
from ..model.commanders import Ability, Commander
from ..model.names import listed
from ..model.units import Unit
from ..muster import Leader, Muster, MusteredBattalia
from ..odds.common.questions import Combatant
from ..report import wording
from ..systems import Track, part_of
from . import glossary
from .settings import Scale

_ESTIMATED = (Ability("", "* The project's estimate."),)


class CardNotes(Protocol):
    """A rule set's `card_notes` module, which takes its figures from the calculator."""

    def tracks(self, unit: Unit) -> tuple[Track, ...]: ...
    def reminders(self, who: Combatant) -> list[Ability]: ...
    def command_reminders(self, commander: Commander) -> list[Ability]: ...


def _notes(army: Army) -> CardNotes:
    return cast(CardNotes, part_of(army.rule_set.id, "card_notes"))


class Band(NamedTuple):
    """The strip that says whose card it is. Position 0 is the army's own."""

    position: int
    name: str


class Card(NamedTuple):
    band: Band
    points: str
    title: str
    subtitle: str
    kind: str
    stats: tuple[tuple[str, str], ...]
    paragraphs: tuple[Ability, ...]
    reminders: tuple[Ability, ...]  # printed in turn, while there is room
    emblem: str
    tracks: tuple[Track, ...] = ()
    colour: Colour | None = None
    unit: Unit | None = None


def _scaled(paragraphs: Iterable[Ability], scale: Scale) -> tuple[Ability, ...]:
    return tuple(Ability(name, scale.of(summary)) for name, summary in paragraphs)


def unit_card(unit: Unit, army: Army, band: Band, scale: Scale) -> Card:
    rule_set, notes, general = army.rule_set, _notes(army), army.own("general")
    alone = Combatant(unit.name, unit, army, general, general, ())
    arms = [Ability("Arms", f"{wording.arms_of(unit, rule_set)}.")] if unit.weapons else []
    weapons = sorted(unit.weapons, key=lambda weapon: (not weapon.rules, -weapon.range))
    return Card(
        band=band,
        points=wording.price(unit),
        title=unit.name,
        subtitle="",
        kind=" · ".join((unit.type.name, *(option.name for option in unit.own_options))),
        stats=tuple((label, scale.of(value)) for label, value in wording.stat_line(unit, rule_set)),
        paragraphs=_scaled(
            (
                *arms,
                *(Ability(rule.name, rule.summary) for rule in unit.rules),
                *(_ESTIMATED if unit.guesses else ()),
            ),
            scale,
        ),
        reminders=_scaled(notes.reminders(alone), scale),
        emblem=next((weapon.emblem for weapon in weapons if weapon.emblem), "drum"),
        tracks=notes.tracks(unit),
        unit=unit,
    )


def _commander_card(
    commander: Commander, army: Army, band: Band, duties: list[Ability], scale: Scale
) -> Card:
    stats = [(f"Roll {rolls}", str(rating)) for rolls, rating in commander.rating_table]
    if commander.rolled_rating or commander.rating is not None:
        # A rolled rating is written into the empty box.
        stats.append(
            (
                army.rule_set.words["rating"].title(),
                "" if commander.rolled_rating else commander.rating_words,
            )
        )
    named = glossary.defined(
        glossary.of_commander(commander, army), beside=(*commander.abilities, *duties)
    )
    rules = _scaled((*commander.abilities, *named), scale)
    return Card(
        band=band,
        points=wording.fee(commander),
        title=commander.name,
        subtitle="",
        kind=wording.posts(commander),
        stats=tuple(stats),
        paragraphs=(*rules, *duties, *(_ESTIMATED if commander.estimated else ())),
        reminders=_scaled(_notes(army).command_reminders(commander), scale),
        emblem="commander",
    )


def _led(muster: Muster, battalia: MusteredBattalia, scale: Scale) -> Iterator[Ability]:
    options = [Ability(option.name, option.summary) for option in battalia.options]
    named = (
        rule
        for option in battalia.options
        for rule in glossary.of_battalia_option(option, muster.army)
    )
    yield from _scaled((*options, *glossary.defined(named, beside=options)), scale)
    units = Counter(unit.label for unit, number in battalia.troops for _ in range(number))
    yield Ability("Leads", "; ".join(f"{number} {label}" for label, number in units.items()) + ".")
    if break_point := muster.break_point_of(battalia):
        yield Ability(muster.army.rule_set.words["battalia"].capitalize(), f"{break_point.words}.")


def _leader_card(
    muster: Muster, leader: Leader, band: Band, duties: list[Ability], scale: Scale
) -> Card:
    commander, title = leader.commander, wording.title_of(leader)
    return _commander_card(commander, muster.army, band, duties, scale)._replace(
        title=leader.name,
        subtitle=commander.name if commander.is_persona and leader.name != commander.name else "",
        kind=title if title != leader.name else muster.army.name,
    )


def unit_cards(muster: Muster, position: int, scale: Scale) -> Iterator[Card]:
    battalia = muster.battalias[position - 1]
    for each in battalia.units:
        card = unit_card(each.unit, muster.army, Band(position, battalia.name), scale)
        for colour in each.colours or [None] * each.number:
            yield card._replace(subtitle=each.name, colour=colour)


def force_cards(muster: Muster, scale: Scale) -> Iterator[Card]:
    duties = [
        Ability("Commands", f"{listed(each.name for each in muster.battalias) or 'Nobody'}."),
        Ability("Army", f"{muster.break_point.words}."),
    ]
    band = Band(0, muster.name)
    for position, battalia in enumerate(muster.battalias, 1):
        if battalia.leader.is_general:
            band, duties = (
                Band(position, battalia.name),
                [*_led(muster, battalia, scale), duties[-1]],
            )
    yield _leader_card(muster, muster.general, band, duties, scale)
    for position, battalia in enumerate(muster.battalias, 1):
        if battalia.leader.commander.is_officer:
            duties = list(_led(muster, battalia, scale))
            yield _leader_card(
                muster, battalia.leader, Band(position, battalia.name), duties, scale
            )
        yield from unit_cards(muster, position, scale)


def _rules_on_offer(unit: Unit, army: Army) -> Iterator[Ability]:
    """The rules that its options bring. A size's comes with the figures that the card's profile lacks."""
    for option in unit.options:
        figures = f"{wording.effect(option, unit, army.rule_set)}. " if option.adjust else ""
        for rule in option.rules:
            if rule not in unit.rules:
                yield Ability(f"If {rule.name}", figures + rule.summary)
                figures = ""


def _with_options(card: Card, unit: Unit, army: Army, scale: Scale) -> Card:
    options = ", ".join(f"{option.name} {wording.signed(option)}" for option in unit.options)
    return card._replace(
        paragraphs=(*card.paragraphs, Ability("Options", f"{options}.")),
        reminders=(*card.reminders, *_scaled(dict.fromkeys(_rules_on_offer(unit, army)), scale)),
    )


def list_cards(army: Army, scale: Scale, with_commanders: bool = True) -> Iterator[Card]:
    band = Band(0, army.name)
    for commander in (*army.commanders, *army.personae) if with_commanders else ():
        yield _commander_card(commander, army, band, [], scale)
    for unit in army.units:
        card = unit_card(unit, army, band, scale)
        yield _with_options(card, unit, army, scale) if len(unit.options) else card
