"""A Force as the short YAML that a player would write."""

from collections.abc import Iterable, Iterator
from typing import Any

from ...model.force import Appointment, Battalia, Entry, Force
from ..text.commented_text import Item, Items, remark_lines, table_lines
from ..text.comments import Notes

FORMAT = 1


def _given(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}


def _appointment_data(appointment: Appointment) -> Any:
    return appointment.word or _given(
        name=appointment.name,
        persona=appointment.persona,
        type=appointment.type,
        rating=appointment.rating,
    )


def _entry_in_full(entry: Entry) -> dict[str, Any]:
    count = entry.number if entry.number > 1 else None
    return _given(
        unit=entry.unit,
        count=count,
        options=list(entry.options),
        name=entry.name,
        colours=entry.colours,
    )


def _entry_data(entry: Entry) -> Any:
    if entry.name or entry.colours:
        return _entry_in_full(entry)
    return (f"{entry.number} x " if entry.number > 1 else "") + " + ".join(
        (entry.unit, *entry.options)
    )


def _battalia_heading(battalia: Battalia) -> dict[str, Any]:
    return _given(
        name=battalia.name,
        commander=_appointment_data(battalia.commander),
        options=list(battalia.options),
    )


def _heading(force: Force) -> dict[str, Any]:
    general = _appointment_data(force.general)
    return _given(
        name=force.name,
        player=force.player,
        army=force.army,
        variant=force.variant,
        points=force.points,
        break_at=force.break_at,
        scenario=force.scenario,
        colours=list(force.colours),
        general=general,
    )


def force_data(force: Force) -> dict[str, Any]:
    battalias = [
        {**_battalia_heading(each), "units": list(map(_entry_data, each.units))}
        for each in force.battalias
    ]
    return {**_heading(force), "battalias": battalias}


def _items_under(key: str, owners: Iterable[Notes]) -> list[Notes]:
    return [item for owner in owners if key in owner.keys for item in owner.keys[key].items]


def _by_line(items: list[Notes]) -> dict[int | None, Notes]:
    """Of several on one line, the first has the line's comments."""
    return {item.line: item for item in reversed(items)}


def _entry_item(entry: Entry, notes: Notes) -> Item:
    if notes.has_inner_notes():
        return Item(_entry_in_full(entry), notes, spread=True)
    return Item(_entry_data(entry), notes)


def _battalia_items(force: Force, notes: Notes) -> Iterator[Item]:
    """A unit's or battalia's comments follow it by its old line, and so are left out if it is gone."""
    written = _items_under("battalias", [notes])
    of_battalias, of_units = _by_line(written), _by_line(_items_under("units", written))
    for battalia in force.battalias:
        units = Items(
            _entry_item(entry, of_units.pop(entry.line, Notes())) for entry in battalia.units
        )
        table = {**_battalia_heading(battalia), "units": units}
        yield Item(table, of_battalias.pop(battalia.line, Notes()), spread=True)


def _as_comments(text: str) -> list[str]:
    return [f"# {line}".rstrip() for line in text.splitlines()]


def force_text(force: Force, above: str = "", below: str = "", notes: Notes | None = None) -> str:
    """`above` and `below` become comments; `notes` are the player's own, from the file that the force came from."""
    notes = notes or Notes()
    table = {**_heading(force), "battalias": Items(_battalia_items(force, notes))}
    if "format" in notes.keys:
        table = {"format": FORMAT, **table}
    lines = [*_as_comments(above), *remark_lines(notes.above, 0)]
    lines += table_lines(table, notes)
    lines += remark_lines(notes.below, 0)
    if below:
        lines += ["", *_as_comments(below)]
    return "\n".join(lines) + "\n"
