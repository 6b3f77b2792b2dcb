"""Lines such as "Player: Ann", which are about the force as a whole."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from ..files.lists.library import bundled_armies
from .lines import LONGEST_LINE, Plain
from .vocabulary import phrase_key
from .words import in_quotes, unquoted

_LABELLED = re.compile(r"([A-Za-z][A-Za-z ]{1,18}): *(.*)")
_KEYS_BY_LABEL = {
    "force": "name", "forcename": "name", "armyname": "name", "listname": "name", "title": "name",
    "army": "army", "armylist": "army", "faction": "army", "listfile": "file",
    "variant": "variant", "player": "player", "playername": "player", "name": "player",
    "entrant": "player", "breakpoint": "break_at", "breakat": "break_at", "scenario": "scenario",
    "colourfile": "colours", "unread": "unread", "problem": "idle", "advice": "idle",
    "club": "idle", "event": "idle", "phone": "idle", "tel": "idle", "email": "idle",
    "mobile": "idle", "opponent": "idle", "venue": "idle", "from": "sender",
}  # fmt: skip
# After one of these, an export says only what is wrong with the force.
_VERDICT = re.compile(
    r"(?:Legal|Not legal|Not legal, lines unread|Scenario, not for tournaments): [0-9]"
)
# A line of only this belongs to the one above.
_ASIDE = re.compile(r"\((name|colours|rating|type): (.*)\)")
_OLD_HEADING = re.compile(r"(\S+(?: \S+)*?)( \([^()]*\))?(  +[0-9]+)?")
_OLD_COMMANDER = re.compile(r"(Led by .*|No commander)\. [0-9]+ points\.")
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

    def _add_aside(self, aside: re.Match[str], number: int) -> None:
        above = self.others[-1]
        words = aside[2] if aside[1] == "name" else aside[0]
        runs_on = (*above.runs_on, number)
        self.others[-1] = above._replace(text=f"{above.text} {words}", runs_on=runs_on)

    def add(self, line: Plain) -> None:
        aside = _ASIDE.fullmatch(line.text)
        if aside and self.others and len(self.others[-1].text) < LONGEST_LINE:
            self._add_aside(aside, line.number)
        else:
            self._add_line(line)

    def _add_line(self, line: Plain) -> None:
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


def _with_part_labelled(line: Plain, is_markdown: bool) -> Plain:
    if led := _OLD_COMMANDER.fullmatch(line.text):
        return line._replace(text=led[1])
    heading = _OLD_HEADING.fullmatch(line.text)
    if not heading or line.indent or line.text.startswith("General"):
        return line
    name, options, price = heading.groups("")
    if not (line.is_marked if is_markdown else price):
        return line
    return line._replace(text=f"Battalia: {in_quotes(name)}{options}{price}")


def _with_title_labelled(lines: list[Plain]) -> list[Plain]:
    """A check's result, and an export of the first release, name the force and army unlabelled."""
    if len(lines) < 2:
        return lines
    first, second, *rest = lines
    for listing in bundled_armies():
        army = f"Army: {listing.name}"
        if first.text == listing.name:
            return [first._replace(text=army), second, *rest]
        if first.text.endswith(f" ({listing.name})") and second.text.startswith("General"):
            name = first.text.removesuffix(f" ({listing.name})")
            force = first._replace(text=f"Force: {in_quotes(name)}")
            rest = [_with_part_labelled(line, is_markdown=False) for line in rest]
            return [force, first._replace(text=army), second, *rest]
        if first.is_marked and re.fullmatch(rf"{re.escape(listing.name)}, \D+\.", second.text):
            force = first._replace(text=f"Force: {in_quotes(first.text)}")
            rest = [_with_part_labelled(line, is_markdown=True) for line in rest]
            return [force, second._replace(text=army), *rest]
    return lines


def labels_in(lines: Iterable[Plain]) -> Labels:
    labels = Labels()
    is_over = False
    for line in _with_title_labelled(list(lines)):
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
