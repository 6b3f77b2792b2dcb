"""The Build tab: the force, with at most one panel open."""

from collections.abc import Mapping
from typing import NamedTuple

from ...model.army import Army
from ...press.settings import GAME_DAY
from ..choices import Named
from ..clicks import further_generals_post
from ..draft import Draft
from ..events import OWN_EVENT, event_from
from ..offered_lists import OfferedLists
from .army_choice import NotAdmitted, army_select, not_admitted
from .battalia_section import BattaliaSection, battalia_section
from .controls import Controls
from .fill_bar import FillBar, fill_bar
from .house_panel import HouseRow, house_row
from .leader_row import LeaderRow, generals_rows
from .parts import NOTHING, Button, Opener, Remark, Select, TextField


class SettingsPanel(NamedTuple):
    army: Select
    player: TextField | None  # under an event it is above every panel
    event: Select
    variant: Select | None
    events_break_point: str  # nothing if there is no event
    break_at: TextField | None
    is_scenario: bool
    note: TextField


class BuildTab(NamedTuple):
    name: TextField
    points: TextField
    settings_opener: Opener
    settings: SettingsPanel | None
    pack: tuple[str, ...]  # its parts; none if there is nothing to print
    not_admitted: NotAdmitted | None
    fill: FillBar
    remarks: list[Remark]
    dismiss_unread: list[Button]
    note: str | None
    house: HouseRow | None
    generals: list[LeaderRow]
    battalias: list[BattaliaSection]
    additions: list[Button]
    break_point: str


def _event(army: Army, offered: OfferedLists) -> Select:
    choices = offered.event_choices()
    if not army.event:
        chosen = None
    elif army.event.name in offered.events:
        chosen = army.event.name
    else:
        chosen = OWN_EVENT
        choices = [Named(OWN_EVENT, army.event.name), *choices]
    return Select("Event", "event", [NOTHING, *choices], chosen)


def _variant(draft: Draft) -> Select | None:
    offered, reference = draft.offered, draft.force.army
    if draft.event and (own := event_from(draft.event, offered.files).reference_for(reference)):
        offered, reference = offered.as_named_by_event(offered.files), own
    variants = offered.variants_of(reference)
    if not variants:
        return None
    chosen = draft.army.variant.id if draft.army.variant else None
    return Select("Variant", "variant", [NOTHING, *variants], chosen)


def _events_break_point(army: Army) -> str:
    if not army.event:
        return ""
    if army.event.break_at:
        return f"The event says that an army breaks at {army.event.break_at}%."
    return "Under this event an army breaks as the rules say, and you cannot change that."


def _settings(draft: Draft) -> SettingsPanel:
    force = draft.force
    break_at = None
    # An event overrules the force's own figure, but one that is there can still be cleared.
    if force.break_at or not draft.army.event:
        break_at = TextField("Breaks at, %", "break_at", force.break_at, numeric=True)
    return SettingsPanel(
        army=army_select(draft),
        player=None if draft.army.event else TextField("Player", "player", force.player),
        event=_event(draft.army, draft.offered),
        variant=_variant(draft),
        events_break_point=_events_break_point(draft.army),
        break_at=break_at,
        is_scenario=force.scenario,
        note=TextField("Note", "note", force.note),
    )


def _dismiss_unread(draft: Draft) -> list[Button]:
    texts = dict.fromkeys(line.text for line in draft.force.unread)
    return [Button(f"Dismiss “{text}”", "dismiss-unread", text) for text in texts]


def _additions(draft: Draft) -> list[Button]:
    force = draft.force
    word = draft.army.rule_set.words["battalia"]
    recruits = f"add/{len(force.battalias)}"
    buttons = [Button(f"Add a {word}", "add", opens=recruits)]
    if force.scenario:
        new_general = f"leader/{further_generals_post(len(force.generals))}"
        buttons.append(Button("Add independent units", "add-independents", opens=recruits))
        buttons.append(Button("Add a general", "add-general", opens=new_general))
    return buttons


def build_tab(draft: Draft, form: Mapping[str, str]) -> BuildTab:
    controls = Controls(draft, form)
    muster = draft.muster
    settings_opener = controls.opener("settings")
    battalias = [
        battalia_section(controls, battalia, position)
        for position, battalia in enumerate(muster.battalias)
    ]
    has_units = any(battalia.units for battalia in muster.battalias)
    return BuildTab(
        name=TextField("Name of the force", "name", draft.force.name),
        points=TextField("Points", "points", draft.force.points, numeric=True),
        settings_opener=settings_opener,
        settings=_settings(draft) if settings_opener.is_open else None,
        pack=GAME_DAY if has_units else (),
        not_admitted=not_admitted(draft),
        fill=fill_bar(controls),
        remarks=controls.remarks_at(None),
        dismiss_unread=_dismiss_unread(draft),
        note=draft.force.note,
        house=house_row(controls),
        generals=generals_rows(controls),
        battalias=battalias,
        additions=_additions(draft),
        break_point=muster.break_point.words if battalias else "",
    )
