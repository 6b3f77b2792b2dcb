"""The first screen, on which a new force is begun."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...files.battles.bundled import bundled_battles
from ...files.events.event_file import Event
from ...files.lists.library import rule_set, system_ids
from ...press import pictures
from ..beginning import EVENT_FIELD, Points, chosen_event, chosen_points
from ..catalogue import Offer, by_period, offers
from ..choices import Named
from ..links import INVITATION
from ..offered_lists import OfferedLists
from .parts import NOTHING, Select

_EVERY_RULE_SET = Named("", "All rule sets")
_NO_PERIOD = "Your own lists"
_FLAG_PIXELS = 64


class ArmyCard(NamedTuple):
    id: str
    name: str
    short_name: str  # less its period, which stands beside it
    rule_set: str
    usual_points: int
    file: str
    picture: str
    is_flag: bool
    can_be_removed: bool


class BattleCard(NamedTuple):
    id: str
    name: str
    date: str


class Start(NamedTuple):
    periods: dict[str, list[ArmyCard]]
    chosen: ArmyCard
    army: Select
    variant: Select | None
    points: Points
    events_points: int | None
    rule_set: Select
    event: Select
    remarks: list[str]
    battles: list[BattleCard]
    tailpiece: str
    invitation: str  # the link of an event that the player has opened


def _card(offer: Offer, offered: OfferedLists) -> ArmyCard:
    if offer.colour:
        picture = pictures.flag(offer.colour, _FLAG_PIXELS).address
    else:
        picture = pictures.emblem("drum")
    return ArmyCard(
        id=offer.id,
        name=offer.name,
        short_name=offer.name.removeprefix(f"{offer.period} "),
        rule_set=rule_set(offer.system).name,
        usual_points=rule_set(offer.system).usual_points,
        file=offer.file,
        picture=picture,
        is_flag=offer.colour is not None,
        can_be_removed=offered.is_opened(offer.id),
    )


def army_choice(offer: Offer) -> Named:
    if offer.file:
        return Named(offer.id, f"{offer.name} ({offer.file})")
    return Named(offer.id, offer.name)


def _rule_set(admitted: Sequence[Offer], wanted: str | None) -> Select:
    in_use = {offer.system for offer in admitted}
    choices = [Named(system, rule_set(system).name) for system in system_ids() if system in in_use]
    chosen = wanted if wanted in in_use else None
    return Select("Rule set", "system", [_EVERY_RULE_SET, *choices], chosen)


def _wanted_army(form: Mapping[str, str]) -> str | None:
    if form.get("do") == "choose-army":
        return form.get("value")
    return form.get("army")


def _variant(
    variants: Sequence[Named], event: Event | None, form: Mapping[str, str]
) -> Select | None:
    admitted = [variant for variant in variants if not event or variant.id in event.variants]
    if not admitted:
        return None
    return Select("Variant", "variant", [NOTHING, *admitted], form.get("variant"))


def _events_terms(event: Event | None, points: Points) -> list[str]:
    if not event:
        return []
    remarks = [f"These are the armies that {event.name} admits."]
    if occasion := ", ".join(filter(None, (event.date, event.venue))):
        remarks.append(f"When and where: {occasion.rstrip('.')}.")
    if event.send_to:
        remarks.append(f"Lists go to: {event.send_to.rstrip('.')}.")
    if event.points:
        remarks.append(f"It is played at {event.points:,} points.")
        if points.is_typed and points.text:
            remarks.append(f"Without the event, your {points.text} comes back.")
    return remarks


def _battles() -> list[BattleCard]:
    return [BattleCard(book.id, book.name, book.battle.date or "") for book in bundled_battles()]


def start(offered: OfferedLists, form: Mapping[str, str]) -> Start:
    under = chosen_event(form, offered)
    event = under.terms if under.text else None
    admitted = offers(offered, event)
    rules = _rule_set(admitted, form.get("system"))
    shown = [offer for offer in admitted if rules.chosen in (None, offer.system)]
    chosen = next((offer for offer in shown if offer.id == _wanted_army(form)), shown[0])
    points = chosen_points(form, rule_set(chosen.system).usual_points)
    events = [NOTHING, *offered.event_choices()]
    variants = offered.as_named_by_event(under.files).variants_of(chosen.id)
    periods = {
        period or _NO_PERIOD: [_card(offer, offered) for offer in members]
        for period, members in by_period(shown).items()
    }
    return Start(
        periods=periods,
        chosen=_card(chosen, offered),
        army=Select("Army", "army", list(map(army_choice, shown)), chosen.id),
        variant=_variant(variants, event, form),
        points=points,
        events_points=event.points if event else None,
        rule_set=rules,
        event=Select("Event", EVENT_FIELD, events, form.get(EVENT_FIELD, offered.usual_event)),
        remarks=_events_terms(event, points),
        battles=_battles(),
        tailpiece=pictures.emblem("fleuron"),
        invitation=form.get(INVITATION, ""),
    )
