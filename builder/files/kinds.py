"""Telling one kind of data file from another."""

from .located import Table

# What each kind that players write is called, and where it belongs.
USES = {
    "force": ("a force", "Give it to `check`, `fix` or `print`."),
    "event": ("an event", "Give it with --event or, on the page, under “Player, event and rules”."),
    "army": ("an army list", "Name it as a force's `army`, or give it to `show`, `build` or `serve`."),
    "collection": ("a collection", "Give it with --owned."),
    "colours": ("a file of colours", "Name it under `colours` in a force or a list."),
    "personae": ("a file of personae", "Name it under `personae` in a list."),
}

# A file's kind is the first of these that it has a telling key of. One with none is taken for a force.
_TELLING_KEYS = {
    "force": {"army"},
    "collection": {"owned"},
    "rules": {"stats", "types", "weapons"},
    "variant": {"credit"},
    "reference": {"sections"},
    "army": {"id", "system", "extends"},
    "colours": {"colours"},
    "shared": {"units", "commanders"},
    "event": {"armies", "points", "battalias", "units_per_battalia", "share", "banned", "limits", "lift"},
}


def kind_in(table: Table) -> str:
    data = {key.lower(): value for key, value in table.items()}
    if isinstance(data.get("battalias"), list):
        return "force"
    if "personae" in data and _TELLING_KEYS["army"].isdisjoint(data):
        return "personae" if isinstance(data["personae"], list) else "event"
    return next((kind for kind, telling in _TELLING_KEYS.items() if not telling.isdisjoint(data)), "force")
