"""Telling one kind of data file from another."""

from pathlib import PurePath
from typing import Any, NamedTuple

from ...model.problems import Problem, Setting, Words
from .located import Table
from .schemas import keys_of, plain_key


class _Kind(NamedTuple):
    called: str
    code: str  # of the problem when it is given in place of another kind
    remedy: Words  # where it belongs


# The kinds that players write.
PLAYERS_KINDS = {
    "force": _Kind("a force", "is-a-force", "Check it, fix it or print it as a force."),
    "event": _Kind("an event", "is-an-event", ("Give it with ", Setting("event"), ".")),
    "battle": _Kind("a battle", "is-a-battle", "Give one of its forces, or check it as a battle."),
    "army": _Kind("an army list", "is-an-army-list", "Name it as a force's `army`."),
    "collection": _Kind(
        "a collection", "is-a-collection", ("Give it with ", Setting("owned"), ".")
    ),
    "colours": _Kind(
        "a file of colours", "is-a-colours-file", "Name it under `colours` in a force or a list."
    ),
    "personae": _Kind(
        "a file of personae", "is-a-personae-file", "Name it under `personae` in a list."
    ),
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
        "venue",
        "rounds",
        "scoring",
        "send_to",
    },
    "army": {"id", "system", "extends", "units", "commanders"},
    "battle": {"battle", "sides"},
}
# It may be a part of a rule set only if it has all of these.
_RULE_SET_KEYS = {
    "rules": {"stats", "types"},
    "variant": {"credit", "armies"},
    "reference": {"sections"},
}
_LIST_KEYS = {"system", "extends"}
# Other kinds have these too, so they mark an event only where nothing else tells.
_ANNOUNCING_KEYS = {"date", "about"}


def _holds_battalias(value: Any) -> bool:
    """As against an event's figures for how many there may be."""
    if not isinstance(value, list):
        return False
    return not value or not all(str(entry).isdigit() for entry in value)


def _likely_kinds(data: dict[str, Any]) -> list[str]:
    kinds = [kind for kind, telling in _TELLING_KEYS.items() if not telling.isdisjoint(data)]
    if isinstance(data.get("personae"), str):
        # An event says whether personae are allowed, and a list names their file.
        kinds[kinds.index("personae")] = "event"
    if isinstance(data.get("sides"), dict):
        kinds.insert(0, "event")
    if not kinds and not _ANNOUNCING_KEYS.isdisjoint(data):
        kinds.append("event")
    return kinds + [kind for kind, needed in _RULE_SET_KEYS.items() if needed <= data.keys()]


def kind_in(table: Table) -> str:
    """The kind that knows most of its keys, so that one stray key does not make it another.

    With no sign of any kind, it is a force.
    """
    data = {plain_key(key): value for key, value in table.items()}
    if "army" not in data and not _LIST_KEYS.isdisjoint(data):
        return "army"
    if _holds_battalias(data.get("battalias")):
        return "force"
    if PurePath(table.file).stem == "shared" and data.keys() <= keys_of("shared"):
        return "shared"

    def keys_known_to(kind: str) -> int:
        known = data.keys() & keys_of(kind)
        # A battle lists its sides, and an event names them.
        if kind == "event" and isinstance(data.get("sides"), list):
            known.discard("sides")
        return len(known)

    return max(_likely_kinds(data), key=keys_known_to, default="force")


def wrong_kind(found: str, wanted: str) -> Problem:
    kind = PLAYERS_KINDS[found]
    finding = f"This is {kind.called}, not {PLAYERS_KINDS[wanted].called}."
    return Problem(kind.code, finding, kind.remedy, subject=wanted)
