"""Lines such as "Player: Ann", which are about the force as a whole."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from .lines import Plain
from .vocabulary import phrase_key
from .words import unquoted

_LABELLED = re.compile(r"([A-Za-z][A-Za-z ]{1,18}): *(.*)")
_KEYS_BY_LABEL = {
    "force": "name", "forcename": "name", "armyname": "name", "listname": "name", "title": "name",
    "army": "army", "armylist": "army", "faction": "army", "listfile": "file",
    "variant": "variant", "player": "player", "playername": "player", "name": "player",
    "entrant": "player", "breakpoint": "break_at", "breakat": "break_at", "scenario": "scenario",
    "colourfile": "colours", "unread": "unread", "problem": "idle", "advice": "idle",
    "club": "idle", "event": "idle", "phone": "idle", "tel": "idle", "email": "idle",
    "mobile": "idle", "opponent": "idle", "venue": "idle",
}  # fmt: skip
# After one of these, an export says only what is wrong with the force.
_VERDICT = re.compile(r"(?:Legal|Not legal|Partly read|Scenario, not for tournaments): [0-9]")
# Such a line may go on to give the limit or the general.
_READ_FURTHER = ("army",)


@dataclass
class Labels:
    values: dict[str, str] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    colours: list[str] = field(default_factory=list)
    meanings: dict[int, str] = field(default_factory=dict)
    unread: dict[int, str] = field(default_factory=dict)
    others: list[Plain] = field(default_factory=list)

    def _take(self, key: str, label: str, line: Plain, value: str) -> None:
        if key == "unread":
            self.unread[line.number] = value
        elif key == "colours":
            self.colours.append(value)
        elif key not in self.values:
            self.values[key] = value
            self.lines[key] = line.number
        if key not in ("idle", "unread"):
            self.meanings[line.number] = f"{label.capitalize()}: {value}"

    def add(self, line: Plain) -> None:
        found = _LABELLED.fullmatch(line.text)
        key = _KEYS_BY_LABEL.get(phrase_key(found[1])) if found else None
        if found and key and found[2]:
            self._take(key, found[1], line, unquoted(found[2]))
        if not (found and key and found[2]) or key in _READ_FURTHER:
            self.others.append(line)

    @property
    def break_at(self) -> int | None:
        found = re.match(r"([1-9][0-9]?|100) ?%", self.values.get("break_at", ""))
        return int(found[1]) if found else None

    @property
    def is_scenario(self) -> bool:
        return self.values.get("scenario", "").lower() in ("yes", "true")


def labels_in(lines: Iterable[Plain]) -> Labels:
    labels = Labels()
    is_over = False
    for line in lines:
        # Only what starts with a count can be troops that were added below the verdict.
        if not is_over or line.text[0].isdigit() or line.text.startswith("Unread:"):
            labels.add(line)
        if _VERDICT.match(line.text):
            is_over = True
            if line.text.startswith("Scenario"):
                labels.values["scenario"] = "yes"
            labels.others[-1:] = [line._replace(text="Total:" + _spending(line.text))]
    return labels


def _spending(verdict: str) -> str:
    return verdict.partition(":")[2].partition(".")[0]
