"""A list made of layers: a base, then a variant or a player's changes, each stating only what differs."""

from collections.abc import Sequence
from typing import NamedTuple

from ..text.cross_checks import as_list
from ..text.located import Table
from .unit_tables import UnitTables

_REPLACED = ("id", "name", "page", "note", "doctrine", "colours_like")


class Layer(NamedTuple):
    data: Table
    personae: Sequence[Table]


def _changed(base: Table, change: Table, tables: UnitTables) -> Table:
    merged = change.over(base)
    if "note" not in change and {"points", "profile", "rules", "weapons"} & set(change):
        merged.pop("note", None)  # it explained figures that have changed
    if "options" in base and "options" in change and "roles" not in base:
        merged["options"] = _by_id([base["options"], change["options"]], "options", tables)
    if "estimated" in base and "estimated" not in change:
        # A figure that the player supplies is no longer the project's estimate.
        given = {*change, *change.get("profile", ())}
        marks = base["estimated"]
        merged["estimated"] = (
            [each for each in marks if each not in given]
            if isinstance(marks, list)
            else "points" not in given
        )
    return merged


def _by_id(layers: Sequence[Sequence[Table]], section: str, tables: UnitTables) -> list[Table]:
    """An entry with an earlier one's id changes it or, if it has a `use` of its own, takes its place."""
    entries: dict[str, Table] = {}
    for depth, layer in enumerate(layers):
        for entry in tables.expanded(layer, section):
            base = entries.get(entry["id"]) if depth and "use" not in entry else None
            entries[entry["id"]] = _changed(base, entry, tables) if base else entry
    for entry in entries.values():
        entry.pop("use", None)
    return list(entries.values())


def flattened(layers: Sequence[Layer], tables: UnitTables) -> Layer:
    """One list that says it all. Its `remove` and `lift` are left for when the names that they hold are known."""
    top = layers[-1].data
    data = Table(top.file, top.line)
    data.lines = top.lines
    limits: list[Table] = list(tables.shared.get("limits", ()))
    for layer, _ in layers:
        if "id" in layer:
            data.update(name=layer["id"], page=None, note="")
        data.update((key, layer[key]) for key in _REPLACED if key in layer)
        restated = {each["id"] for each in layer.get("limits", ()) if "id" in each}
        limits = [each for each in limits if each.get("id") not in restated] + tables.checks.unique(
            layer.get("limits", ()), "limit"
        )
    shared = len([each for each in limits if each.file == tables.shared.file])
    data["limits"] = limits[shared:] + limits[:shared]
    for section in ("units", "commanders", "battalia_options"):
        data[section] = _by_id([layer.get(section, ()) for layer, _ in layers], section, tables)
    data["colours"] = [
        (layer.file, each) for layer, _ in layers for each in as_list(layer.get("colours"))
    ]
    return Layer(data, _by_id([personae for _, personae in layers], "personae", tables))
