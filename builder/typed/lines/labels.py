"""Lines such as "Player: Ann", which are about the force as a whole."""

import re
from dataclasses import dataclass, field

from ..armies.titles import with_title_labelled
from ..words.vocabulary import phrase_key
from ..words.words import unquoted
from .lines import LONGEST_LINE, Plain

_LABELLED = re.compile(r"(?P<label>[A-Za-z][A-Za-z -]{1,18}): *(?P<value>.+)")
_KEYS_BY_LABEL = {
    "force": "name", "forcename": "name", "armyname": "name", "listname": "name", "title": "name",
    "army": "army", "armylist": "army", "faction": "army", "listfile": "file",
    "variant": "variant", "player": "player", "playername": "player", "name": "player",
    "entrant": "player", "breakpoint": "break_at", "breakat": "break_at", "scenario": "scenario",
    "colourfile": "colours", "unread": "unread", "problem": "idle", "advice": "idle",
    "club": "idle", "event": "idle", "phone": "idle", "tel": "idle", "email": "idle",
    "mobile": "idle", "opponent": "idle", "venue": "idle", "from": "sender",
    "yourname": "player", "fullname": "player", "nameofplayer": "player", "contact": "idle",
    "telephone": "idle", "emailaddress": "idle", "phonenumber": "idle", "lunch": "idle",
    "dietary": "idle", "tournament": "idle", "round": "idle", "table": "idle", "paid": "idle",
    "ticket": "idle", "scale": "idle", "postcode": "idle", "address": "idle",
    "source": "idle", "exported": "idle", "created": "idle", "author": "idle", "version": "idle",
    "post": "idle", "joined": "idle", "location": "idle", "tag": "idle", "tagged": "idle",
    "label": "idle", "category": "idle", "categorie": "idle", "filedunder": "idle",
    "postedin": "idle",
}  # fmt: skip
_VERDICT = re.compile(
    r"(?:Legal|Not legal|Not legal, lines unread|Scenario, not for tournaments): [0-9]"
)
# What an export says below its verdict, besides the labelled problems.
_FOOTNOTE = re.compile(
    r"Own list \(.*\), not a bundled one\.|.{0,3}marks the project's estimate.*"
    r"|.{0,60} are the project's estimates, as is anything marked.*"
)
# A line of only this belongs to the one above.
_ASIDE = re.compile(r"\((?P<label>name|colours|rating|type): (?P<value>.*)\)")
_UNITS_FIELD = re.compile(r"((?:battalia|brigade|command) [1-9]) (?:units|troops): (.+)", re.I)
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
        words = aside["value"] if aside["label"] == "name" else aside.group()
        runs_on = (*above.runs_on, number)
        self.others[-1] = above._replace(text=f"{above.text} {words}", runs_on=runs_on)

    def _add_units(self, line: Plain, battalia: str, units: str) -> None:
        """An entry form's "Battalia 2 units:" may follow "Battalia 2 commander:"."""
        is_open = bool(self.others) and self.others[-1].text.startswith(f"{battalia} ")
        self.others.append(line._replace(text=units if is_open else f"{battalia}: {units}"))

    def add(self, line: Plain) -> None:
        if ":" not in line.text:
            self.others.append(line)
            return
        aside = _ASIDE.fullmatch(line.text)
        if aside and self.others and len(self.others[-1].text) < LONGEST_LINE:
            self._add_aside(aside, line.number)
        elif units := _UNITS_FIELD.fullmatch(line.text):
            self._add_units(line, *units.groups())
        else:
            self._add_line(line)

    def _add_line(self, line: Plain) -> None:
        found = _LABELLED.fullmatch(line.text)
        key = _KEYS_BY_LABEL.get(phrase_key(found["label"])) if found else None
        if found and key:
            self._take(key, found["label"], line, unquoted(found["value"]))
        if key is None or key in _READ_FURTHER:
            self.others.append(line)

    @property
    def break_at(self) -> int | None:
        found = re.match(r"([1-9][0-9]?|100) ?%", self.values.get("break_at", ""))
        return int(found[1]) if found else None

    @property
    def is_scenario(self) -> bool:
        return self.values.get("scenario", "").lower() in ("yes", "true")


def _is_exports_own(line: Plain, verdict: str, has_army_label: bool) -> bool:
    """As against what the player added below the verdict."""
    if _FOOTNOTE.fullmatch(line.text):
        return True
    # An export of format 1 has no labels, so its problems are bare sentences.
    has_bare_problems = verdict.startswith("Not legal") and not has_army_label
    return has_bare_problems and line.text.endswith(".") and not line.text[0].isdigit()


def labels_in(lines: list[Plain]) -> Labels:
    labels = Labels()
    verdict = ""
    has_army_label = any(line.text.startswith("Army: ") for line in lines)
    for line in with_title_labelled(lines):
        if not (verdict and _is_exports_own(line, verdict, has_army_label)):
            labels.add(line)
        if _VERDICT.match(line.text):
            verdict = line.text
            if line.text.startswith("Scenario"):
                labels.values["scenario"] = "yes"
            labels.others[-1:] = [line._replace(text="Total:" + _spending(line.text))]
    return labels


def _spending(verdict: str) -> str:
    return verdict.partition(":")[2].partition(".")[0]
