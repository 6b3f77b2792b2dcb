"""The Event tab: the event's file as a form, its announcement and its link."""

from typing import Any, NamedTuple
from urllib.parse import quote

from ...files.events.event_file import Event
from ...files.lists.library import rule_set, system_ids, variants
from ...files.text.cross_checks import as_list
from ...model.names import counted, listed
from ..choices import Named
from ..links import link_to_event
from ..offered_lists import OfferedLists
from ..views.parts import Select, TextField, Tick
from ..views.paste import Group, GroupedSelect
from . import event_fields as fields
from .event_edits import SIDE_NAME, SIDE_OF, UNNAMED_SIDES, army_names, sides_by_army
from .tournament import Tournament


class Span(NamedTuple):
    heading: str
    fields: list[TextField]


class Sides(NamedTuple):
    summary: str
    names: list[TextField]
    armies: list[Select]
    warning: str


class EventTab(NamedTuple):
    heading: list[TextField]
    send_to: TextField
    about: TextField
    figures: list[TextField]
    scoring: list[TextField]
    armies: list[Named]  # none, if every bundled list is admitted
    admit: GroupedSelect
    variants: list[Tick]
    sides: Sides
    spans: list[Span]
    bans: list[Named]
    beyond_the_form: str
    link: str | None


def _text_field(event: Event, field: fields.Field, numeric: bool = False) -> TextField:
    value: Any = event.data
    for key in field.path:
        value = (value or {}).get(key)
    if isinstance(value, float):
        value = f"{value:g}"
    return TextField(field.label, field.action, value, field.hint, numeric)


def _admit(event: Event, offered: OfferedLists) -> GroupedSelect:
    admitted = {army.id for army in event.allowed.values()}
    groups = [Group("", [Named("", "Choose…")])]
    for system in system_ids():
        others = [army for army in offered.lists_of(system) if army.id not in admitted]
        groups.append(Group(rule_set(system).name, others))
    return GroupedSelect("Admit an army", "admit", groups, "")


def _variants(tournament: Tournament, offered: OfferedLists) -> list[Tick]:
    event = tournament.event
    possible = {variant.id for variant in variants()}
    if event.allowed:
        lists = offered.carrying(tournament.lists)
        possible = {variant.id for army in event.allowed for variant in lists.variants_of(army)}
    ticks = []
    for variant in variants():
        is_allowed = variant.id in event.variants
        action = "refuse-variant" if is_allowed else "allow-variant"
        if is_allowed or variant.id in possible:
            ticks.append(Tick(action, variant.id, f"Allow {variant.name}", is_allowed, "", "", ""))
    return ticks


def _empty_sides(event: Event) -> str:
    empty = [side for side, members in event.sides.items() if not members]
    if len(empty) > 1:
        return "Choose an army for each side."
    return f"Choose an army for {empty[0]}." if empty else ""


def _sides(event: Event) -> Sides:
    called = dict(zip(UNNAMED_SIDES, event.sides or UNNAMED_SIDES.values(), strict=True))
    names = []
    for which, label in UNNAMED_SIDES.items():
        typed = None if called[which] == label else called[which]
        names.append(TextField(label, f"{SIDE_NAME}/{which}", typed, "Its name"))
    choices = [Named("", "Either"), *(Named(which, name) for which, name in called.items())]
    which_is = {name: which for which, name in called.items()}
    placed = {army: which_is[side] for army, side in sides_by_army(event).items()}
    armies = [
        Select(name, f"{SIDE_OF}/{quote(army, safe='')}", choices, placed.get(army, ""))
        for army, name in army_names(event).items()
    ]
    return Sides(" against ".join(event.sides) or "none", names, armies, _empty_sides(event))


def _beyond_the_form(event: Event) -> str:
    things = []
    if limits := as_list(event.data.get("limits")):
        things.append(f"adds {counted(len(limits), 'further limit')}")
    if lifted := as_list(event.data.get("lift")):
        things.append(f"lifts {len(lifted)} of the lists' own limits")
    if not things:
        return ""
    return f"The event's file also {listed(things)}, as the announcement shows."


def event_tab(tournament: Tournament, offered: OfferedLists) -> EventTab:
    event = tournament.event
    bans = as_list(event.data.get("banned"))
    return EventTab(
        heading=[_text_field(event, field) for field in fields.HEADING],
        send_to=_text_field(event, fields.SEND_TO),
        about=_text_field(event, fields.ABOUT),
        figures=[_text_field(event, field, numeric=True) for field in fields.FIGURES],
        scoring=[_text_field(event, field)._replace(is_short=True) for field in fields.SCORING],
        armies=[Named(reference, army.name) for reference, army in event.allowed.items()],
        admit=_admit(event, offered),
        variants=_variants(tournament, offered),
        sides=_sides(event),
        spans=[
            Span(span[0].group, [_text_field(event, field, numeric=True) for field in span])
            for span in fields.SPANS
        ],
        bans=[Named(ban, ban.replace("-", " ")) for ban in bans],
        beyond_the_form=_beyond_the_form(event),
        link=link_to_event(tournament.for_players),
    )
