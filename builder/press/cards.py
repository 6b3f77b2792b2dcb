"""What each card of a force says."""

from collections.abc import Iterator
from typing import NamedTuple

from ..model.commanders import Ability
from ..model.names import listed
from ..model.rules import RuleSet
from ..model.units import Unit
from ..muster import Leader, Muster, MusteredBattalia
from ..report import wording
from ..systems import Track, system_of


class Band(NamedTuple):
    """The strip that says whose card it is. Position 0 is the army's own."""

    position: int
    name: str


class Card(NamedTuple):
    band: Band
    points: int
    title: str
    subtitle: str
    kind: str
    stats: tuple[tuple[str, str], ...]
    paragraphs: tuple[Ability, ...]
    tracks: tuple[Track, ...] = ()


def unit_card(unit: Unit, rule_set: RuleSet, band: Band, name: str = "") -> Card:
    system = system_of(rule_set)
    move = ("Move", wording.distance(unit.move, rule_set) if unit.move else "–")
    return Card(
        band=band,
        points=unit.points,
        title=unit.name,
        subtitle=name,
        kind=" · ".join((unit.type.name, *(option.name for option in unit.own_options))),
        stats=(move, *((stat.short, stat.shown(unit.profile)) for stat in rule_set.stats)),
        paragraphs=(
            *([Ability("Arms", f"{wording.arms_of(unit, rule_set)}.")] if unit.weapons else []),
            *system.reminders(unit),
            *(Ability(rule.name, rule.summary) for rule in unit.rules),
        ),
        tracks=system.tracks(unit),
    )


def _led(muster: Muster, battalia: MusteredBattalia) -> Iterator[Ability]:
    yield from (Ability(option.name, option.summary) for option in battalia.options)
    yield Ability("Leads", "; ".join(f"{each.number} × {each.unit.label}" for each in battalia.units) + ".")
    if break_point := muster.break_point_of(battalia):
        yield Ability(muster.army.rule_set.words["battalia"].capitalize(), f"{break_point.words}.")


def _leader_card(muster: Muster, leader: Leader, band: Band, duties: list[Ability]) -> Card:
    commander = leader.commander
    stats = [(f"Roll {rolls}", str(rating)) for rolls, rating in commander.rating_table]
    # A rolled rating is written into the empty box.
    stats += [("Rating", "" if commander.rolled_rating else commander.rating_words)]
    title = wording.title_of(leader)
    return Card(
        band=band,
        points=commander.points,
        title=leader.name,
        subtitle=commander.name if commander.is_persona and leader.name != commander.name else "",
        kind=title if title != leader.name else muster.army.name,
        stats=tuple(stats),
        paragraphs=(*commander.abilities, *duties, *system_of(muster.army.rule_set).command_reminders(commander)),
    )


def force_cards(muster: Muster) -> Iterator[Card]:
    duties = [
        Ability("Commands", f"{listed(each.name for each in muster.battalias) or 'Nobody'}."),
        Ability("Army", f"{muster.break_point.words}."),
    ]
    band = Band(0, muster.name)
    for position, battalia in enumerate(muster.battalias, 1):
        if battalia.leader.is_general:
            band, duties = Band(position, battalia.name), [*_led(muster, battalia), duties[-1]]
    yield _leader_card(muster, muster.general, band, duties)
    for position, battalia in enumerate(muster.battalias, 1):
        band = Band(position, battalia.name)
        if not battalia.leader.is_general:
            yield _leader_card(muster, battalia.leader, band, list(_led(muster, battalia)))
        for each in battalia.units:
            yield from [unit_card(each.unit, muster.army.rule_set, band, each.entry.name or "")] * each.number
