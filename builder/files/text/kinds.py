"""Telling one kind of data file from another."""

from pathlib import PurePath
from typing import Any

from .located import Table
from .schemas import keys_of, plain_key

# What each kind that players write is called, and where it belongs.
USES = {
    "force": ("a force", "Give it to `check`, `fix` or `print`."),
    "event": ("an event", "Give it with --event or, on the page, under “Player, event and rules”."),
    "army": (
        "an army list",
        "Name it as a force's `army`, or give it to `show`, `build` or `serve`.",
    ),
    "collection": ("a collection", "Give it with --owned."),
    "colours": ("a file of colours", "Name it under `colours` in a force or a list."),
    "personae": ("a file of personae", "Name it under `personae` in a list."),
}

# A file may be of a kind that players write if it has any of these keys. The order breaks ties.
_TELLING_KEYS = {
    "collection": {"owned"},
    "force": {"army", "general", "player", "scenario"},
    "personae": {"personae"},
    "colours": {"colours"},
    "event": {
        "armies",
        "points",
        "battalias",
        "units_per_battalia",
        "share",
        "banned",
        "limits",
        "lift",
        "variants",
        "break_at",
    },
    "army": {"id", "system", "extends", "units", "commanders"},
}
# It may be a part of a rule set only if it has all of these.
_RULE_SET_KEYS = {
    "rules": {"stats", "types"},
    "variant": {"credit", "armies"},
    "reference": {"sections"},
}
_LIST_KEYS = {"system", "extends"}


def _holds_battalias(value: Any) -> bool:
    """As against an event's figures for how many there may be."""
    return isinstance(value, list) and not (value and all(str(entry).isdigit() for entry in value))


def _likely_kinds(data: dict[str, Any]) -> list[str]:
    kinds = [kind for kind, telling in _TELLING_KEYS.items() if not telling.isdisjoint(data)]
    if isinstance(data.get("personae"), str):
        # An event says whether personae are allowed, and a list names their file.
        kinds[kinds.index("personae")] = "event"
    return kinds + [kind for kind, needed in _RULE_SET_KEYS.items() if needed <= data.keys()]


def kind_in(table: Table) -> str:
    """The kind that knows most of its keys, so that one stray key does not make it another. With no sign, a force."""
    data = {plain_key(key): value for key, value in table.items()}
    if "army" not in data and not _LIST_KEYS.isdisjoint(data):
        return "army"
    if _holds_battalias(data.get("battalias")):
        return "force"
    if PurePath(table.file).stem == "shared" and data.keys() <= keys_of("shared"):
        return "shared"
    return max(
        _likely_kinds(data), key=lambda kind: len(data.keys() & keys_of(kind)), default="force"
    )
