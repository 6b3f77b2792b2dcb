"""One battalia on the Build tab, with the panels that change it and add to it."""

from typing import NamedTuple

from ...muster import MusteredBattalia
from ...muster.faults import imposed_on
from ...press.inks import Badge, badge
from .controls import Controls
from .imposed import imposed_tick, unless_ruled_out
from .leader_row import LeaderRow, commanders_row
from .parts import Button, Opener, Remark, Select, TextField, Tick, staging_fields, staging_words
from .recruits import Recruits, recruits
from .sides import side_shown
from .unit_row import UnitLine, UnitRow, unit_line, unit_rows


class BattaliaPanel(NamedTuple):
    name: TextField
    buttons: list[Button]
    warning: str
    options: list[Tick]
    note: TextField
    army: Select | None
    staging: list[TextField]


class BattaliaSection(NamedTuple):
    opener: Opener
    badge: Badge
    name: str
    options: list[str]
    points: int
    staging: str  # its player and arrival
    note: str | None
    panel: BattaliaPanel | None
    remarks: list[Remark]
    commander: LeaderRow
    units: list[UnitRow]
    included_units: list[UnitLine]
    add_units: Opener
    recruits: Recruits | None


def _buttons(position: int, battalias: int) -> list[Button]:
    buttons = []
    if position > 0:
        buttons.append(Button("Up", f"shift/{position}", "-1", opens=f"battalia/{position - 1}"))
    if position + 1 < battalias:
        buttons.append(Button("Down", f"shift/{position}", "1", opens=f"battalia/{position + 1}"))
    buttons.append(Button("Remove", f"remove/{position}", opens=""))
    return buttons


def _independence(controls: Controls, battalia: MusteredBattalia, position: int) -> list[Tick]:
    """Units with no commander are independent whatever is ticked."""
    ticked = battalia.written.independent
    may_be_ticked = controls.is_refight and not battalia.leader.commander.is_nobody
    if not (ticked or may_be_ticked):
        return []
    about = "It keeps its commander, but never breaks as one body."
    return [controls.tick(f"independent/{position}", "", "Independent", ticked=ticked, about=about)]


def _options(controls: Controls, battalia: MusteredBattalia, position: int) -> list[Tick]:
    action = f"option/{position}"
    offered = controls.draft.muster.list_of(battalia).battalia_options
    imposes = battalia.leader.commander.imposes
    imposed = imposed_on(battalia)
    ticks = [imposed_tick(action, option, giver, option.summary) for option, giver in imposed]
    for option in offered:
        if option.id in imposes:
            continue
        ticked = option in battalia.options
        tick = controls.tick(action, option.id, option.name, ticked=ticked, about=option.summary)
        ticks.append(unless_ruled_out(tick, option, imposed))
    # An option that is not known gets a box too, so that it can be taken away.
    for name in battalia.written.options:
        if not offered.get(name):
            ticks.append(controls.tick(action, name, name, ticked=True))
    return ticks + _independence(controls, battalia, position)


def _panel(controls: Controls, battalia: MusteredBattalia, position: int) -> BattaliaPanel:
    written = battalia.written
    army = None
    staging = []
    if controls.is_refight or written.army or written.player or written.arrives:
        army = controls.list_select("List", f"list/{position}", written.army or "", own_id="")
        staging = staging_fields(written, f"player/{position}", f"arrival/{position}")
    return BattaliaPanel(
        name=TextField("Name", f"rename/{position}", written.name, hint=battalia.name),
        buttons=_buttons(position, battalias=len(controls.draft.force.battalias)),
        warning=controls.warning("Removing it would", f"remove/{position}"),
        options=_options(controls, battalia, position),
        note=TextField("Note", f"note/{position}", written.note),
        army=army,
        staging=staging,
    )


def battalia_section(
    controls: Controls, battalia: MusteredBattalia, position: int
) -> BattaliaSection:
    opener = controls.opener(f"battalia/{position}")
    add_units = controls.opener(f"add/{position}")
    included = [(fielded, span) for fielded, span in battalia.spans if fielded.included]
    return BattaliaSection(
        opener=opener,
        badge=badge(position + 1, side_shown(controls.form)),
        name=battalia.name,
        options=[option.name for option in battalia.options],
        points=battalia.points,
        staging=staging_words(battalia.written),
        note=battalia.written.note,
        panel=_panel(controls, battalia, position) if opener.is_open else None,
        remarks=controls.remarks_at(battalia.written.line),
        commander=commanders_row(controls, battalia, position),
        units=unit_rows(controls, battalia, position),
        included_units=[unit_line(fielded, span, controls.army) for fielded, span in included],
        add_units=add_units,
        recruits=recruits(controls, battalia, position) if add_units.is_open else None,
    )
