"""The row of an entry, and the panels that it opens: to change it, move it or pick its flag."""

from typing import NamedTuple

from ...editing.unit_edits import Place
from ...model.army import Army
from ...model.force import NO_CHANGES, Entry
from ...model.names import counted
from ...model.units import Unit
from ...muster import Fielded, MusteredBattalia
from ...report import wording
from .controls import Controls
from .flag_picker import FlagPicker, carried, flag_picker
from .imposed import imposed_tick, unless_ruled_out
from .parts import Button, Flag, Opener, Pick, Remark, TextField, Tick, flag
from .unit_changes import UnitChanges, unit_changes

_MOST_FLAGS = 6


class UnitLine(NamedTuple):
    tags: str
    number: int
    label: str
    name: str
    about: str
    flag: Flag | None
    stats: tuple[tuple[str, str], ...]
    price: str


class UnitChoices(NamedTuple):
    options: list[Tick]
    name: TextField
    colours: Opener
    carried: str
    flags: list[Flag]
    is_conjectural: bool
    bases: TextField
    note: TextField
    changes: UnitChanges | None


class UnitPanel(NamedTuple):
    number_buttons: list[Button]
    move: Opener | None
    place_buttons: list[Button]
    warnings: list[str]
    choices: UnitChoices | None  # None for a unit whose name is not known


class MovePanel(NamedTuple):
    opener: Opener
    destinations: list[Pick]


class UnitRow(NamedTuple):
    opener: Opener
    number: int
    written_name: str
    line: UnitLine | None  # None for a unit whose name is not known
    note: str | None
    remarks: list[Remark]
    panel: UnitPanel | None
    move_panel: MovePanel | None
    flag_picker: FlagPicker | None


def _path(place: Place, steps: int = 0) -> str:
    """The end of an action or a panel's name, for this entry or one so many steps below."""
    return f"{place.battalia}/{place.entry + steps}"


def _label(unit: Unit) -> str:
    """Rules that a refight adds are left to the line below."""
    options = ", ".join(option.name for option in unit.named_options if not option.is_liberty)
    return f"{unit.name} ({options})" if options else unit.name


def unit_line(fielded: Fielded, tags: str, army: Army) -> UnitLine:
    bases = counted(fielded.bases, "base") if fielded.bases else ""
    return UnitLine(
        tags=tags,
        number=fielded.number,
        label=_label(fielded.unit),
        name="With the commander" if fielded.included else fielded.name,
        about=". ".join(filter(None, (wording.about(fielded.unit, army.rule_set), bases))),
        flag=flag(fielded.colours[0]) if fielded.colours else None,
        stats=tuple(wording.stat_line(fielded.unit, army.rule_set)),
        price=wording.price(fielded.unit, army.rule_set, fielded.number),
    )


def _number_buttons(entry: Entry, place: Place) -> list[Button]:
    path = _path(place)
    buttons = [Button("One more", f"more/{path}")]
    if entry.number > 1:
        buttons.append(Button("One fewer", f"fewer/{path}"))
        buttons.append(Button("Split one off", f"split/{path}", opens=f"unit/{_path(place, 1)}"))
    buttons.append(Button("Copy", f"copy/{path}", opens=f"unit/{_path(place, 1)}"))
    return buttons


def _place_buttons(place: Place, entries: int) -> list[Button]:
    path = _path(place)
    buttons = []
    if place.entry > 0:
        buttons.append(Button("Up", f"shift/{path}", "-1", opens=f"unit/{_path(place, -1)}"))
    if place.entry + 1 < entries:
        buttons.append(Button("Down", f"shift/{path}", "1", opens=f"unit/{_path(place, 1)}"))
    buttons.append(Button("Remove", f"remove/{path}", opens=""))
    return buttons


def _warnings(controls: Controls, entry: Entry, path: str) -> list[str]:
    """One against growing and one against shrinking, for the least step that breaks a limit."""
    growing = controls.warning("Clicking “One more” would", f"more/{path}")
    if entry.number > 1 and not growing:
        growing = controls.warning("Clicking “Copy” would", f"copy/{path}")
    shrinking = ""
    if entry.number > 1:
        shrinking = controls.warning("Clicking “One fewer” would", f"fewer/{path}")
    if not shrinking:
        shrinking = controls.warning("Clicking “Remove” would", f"remove/{path}")
    return [warning for warning in (growing, shrinking) if warning]


def _imposed(fielded: Fielded, army: Army, action: str) -> dict[str, Tick]:
    """By id. A box that was ticked at a higher price is left free, or the price would be stuck."""
    paid = {option.id: option.points for option in fielded.chosen.taken}
    ticks = {}
    for option, giver in fielded.imposed:
        if paid.get(option.id, option.points) <= option.points:
            about = wording.effect(option, fielded.chosen, army.rule_set)
            price = wording.signed(option, army.rule_set)
            ticks[option.id] = imposed_tick(action, option, giver, about, price)
    return ticks


def _options(controls: Controls, fielded: Fielded, army: Army, path: str) -> list[Tick]:
    action = f"option/{path}"
    chosen = fielded.chosen
    as_listed = army.units.by_id.get(chosen.id)
    imposed = _imposed(fielded, army, action)
    ticks = list(imposed.values())
    for option in chosen.options:
        if option.id in imposed:
            continue
        if option.is_liberty and controls.is_refight:
            continue  # it is among the refight's changes
        tick = controls.tick(
            action,
            option.id,
            option.name,
            ticked=option.id in chosen.option_ids,
            price=wording.signed(option, controls.army.rule_set),
            about=wording.effect(option, as_listed, controls.army.rule_set) if as_listed else "",
        )
        ticks.append(unless_ruled_out(tick, option, fielded.imposed))
    # An option that is not known gets a box too, so that it can be taken away.
    for name in fielded.entry.options:
        if not chosen.options.get(name):
            ticks.append(controls.tick(action, name, name, ticked=True))
    return ticks


def _choices(
    controls: Controls, battalia: MusteredBattalia, fielded: Fielded, path: str
) -> UnitChoices:
    army = controls.draft.muster.list_of(battalia)
    entry = fielded.entry
    changes = None
    if controls.is_refight or entry.changes != NO_CHANGES:
        changes = unit_changes(fielded, controls.extras_of(battalia), path, controls.army.variant)
    flags = [flag(colour) for colour in fielded.colours[:_MOST_FLAGS]]
    return UnitChoices(
        options=_options(controls, fielded, army, path),
        name=TextField("Its name", f"rename/{path}", entry.name, hint=fielded.name),
        colours=controls.opener(f"colours/{path}"),
        carried=carried(fielded),
        flags=flags,
        is_conjectural=any(shown.conjectural for shown in flags),
        bases=TextField(
            "Bases", f"bases/{path}", entry.bases, str(fielded.unit.bases or ""), numeric=True
        ),
        note=TextField("Note", f"note/{path}", entry.note),
        changes=changes,
    )


def _panel(controls: Controls, entry: Entry, fielded: Fielded | None, place: Place) -> UnitPanel:
    path = _path(place)
    battalias = controls.draft.muster.battalias
    battalia = battalias[place.battalia]
    return UnitPanel(
        number_buttons=_number_buttons(entry, place),
        move=controls.opener(f"move/{path}") if len(battalias) > 1 else None,
        place_buttons=_place_buttons(place, entries=len(battalia.written.units)),
        warnings=_warnings(controls, entry, path),
        choices=_choices(controls, battalia, fielded, path) if fielded else None,
    )


def _move_panel(controls: Controls, place: Place) -> MovePanel | None:
    action = f"move/{_path(place)}"
    opener = controls.opener(action)
    if not opener.is_open:
        return None
    destinations = [
        controls.pick(action, str(position), f"To {battalia.name}", opens="")
        for position, battalia in enumerate(controls.draft.muster.battalias)
        if position != place.battalia
    ]
    return MovePanel(opener, destinations)


def _flag_picker(
    controls: Controls, battalia: MusteredBattalia, fielded: Fielded, path: str
) -> FlagPicker | None:
    if not controls.opener(f"colours/{path}").is_open:
        return None
    return flag_picker(controls, fielded, controls.draft.muster.list_of(battalia), path)


def unit_rows(controls: Controls, battalia: MusteredBattalia, position: int) -> list[UnitRow]:
    """A row for each entry as written, whether or not its name is known."""
    # Each entry of a draft's muster has a line of its own, so no two are equal.
    fielded_by_entry = {fielded.entry: fielded for fielded in battalia.units}
    tags = {fielded.entry: span for fielded, span in battalia.spans}
    rows = []
    for entry_position, entry in enumerate(battalia.written.units):
        place = Place(position, entry_position)
        fielded = fielded_by_entry.get(entry)
        path = _path(place)
        opener = controls.opener(f"unit/{path}")
        row = UnitRow(
            opener=opener,
            number=entry.number,
            written_name=entry.unit,
            line=unit_line(fielded, tags[entry], controls.army) if fielded else None,
            note=entry.note,
            remarks=controls.remarks_at(entry.line),
            panel=_panel(controls, entry, fielded, place) if opener.is_open else None,
            move_panel=_move_panel(controls, place),
            flag_picker=_flag_picker(controls, battalia, fielded, path) if fielded else None,
        )
        rows.append(row)
    return rows
