"""A force file as a Force."""

import re
from dataclasses import replace
from pathlib import Path

from ...model.army import Army
from ...model.force import Appointment, Battalia, Entry, Force
from ...model.problems import Problem
from ..lists.library import find_army
from ..sources import ANYWHERE, Source
from ..text.cross_checks import CrossChecks, as_list, blamed_on
from ..text.cut_short import text_cut_short
from ..text.located import Rows, Table
from ..text.reader import parse
from ..text.yaml_text import read_bytes

MOST_ALIKE, MOST_UNITS = 200, 5000

_LEADING_COUNT = re.compile(r"([-−]?[0-9]{1,9})(?:\s*[×*]\s*|\s*x\s+|x|\s+)(?=\S)", re.IGNORECASE)
_TRAILING_COUNT = re.compile(r"(?:\s+x|\s*×)\s*([0-9]{1,9})$", re.IGNORECASE)


def _names(text: str) -> list[str]:
    # The + of "Heavy Cavalry +1" or "+D3" is part of a name, not a join.
    return [
        part.strip()
        for part in re.split(r"\+(?!(?:[dD]?[0-9])\b\s*(?:\+|$))", text)
        if part.strip()
    ]


def short_entry(text: str) -> Entry:
    """The entry that `[count [x]] unit [+ option]...` stands for."""
    number = 1
    if count := _LEADING_COUNT.match(text) or _TRAILING_COUNT.search(text):
        number = int(count[1].replace("−", "-"))
        text = text[: count.start()] + text[count.end() :]
    unit, *options = _names(text) or [text]
    return Entry(unit, number, tuple(options))


def _options(table: Table) -> tuple[str, ...]:
    return tuple(
        name
        for text in as_list(table.get("options"))
        for part in text.split(",")
        for name in _names(part)
    )


def _entry(written: str | Table, line: int, file: str, checks: CrossChecks) -> Entry:
    if isinstance(written, str):
        entry = short_entry(written)._replace(line=line)
    else:
        short = short_entry(written["unit"])
        if short.number != 1 and written.get("count", short.number) != short.number:
            checks.fault(
                written,
                "UNCODED",
                f"The count is given as both {short.number} and {written['count']}. Keep one.",
            )
        options = short.options + _options(written)
        entry = Entry(
            short.unit,
            written.get("count", short.number),
            options,
            written.get("name"),
            written.get("colours"),
            line,
        )
    if not 1 <= entry.number <= MOST_ALIKE:
        message = f"The count is {entry.number}; make it 1 to {MOST_ALIKE}, or remove the line."
        checks.problems.append(Problem("UNCODED", message, line=line, file=file))
    return entry


def _appointment(owner: Table, key: str, checks: CrossChecks) -> Appointment:
    written = owner.get(key, {})
    line = owner.lines.get(key, owner.line)
    if isinstance(written, str):
        return Appointment(word=written, line=line)
    if "persona" in written and "type" in written:
        checks.fault(
            written, "UNCODED", "A commander is a `persona` or a `type`, not both. Keep one."
        )
    return Appointment(
        written.get("name"),
        written.get("persona"),
        written.get("type"),
        written.get("rating"),
        line=line,
    )


def _battalia(table: Table, checks: CrossChecks) -> Battalia:
    units = table.get("units", Rows())
    return Battalia(
        name=table.get("name"),
        commander=_appointment(table, "commander", checks),
        options=_options(table),
        units=tuple(
            _entry(each, line, table.file, checks)
            for each, line in zip(units, units.lines, strict=True)
        ),
        line=table.line,
    )


def force_from(data: Table) -> Force:
    checks = CrossChecks()
    force = Force(
        army=data["army"],
        battalias=tuple(
            _battalia(each, checks) for each in data["battalias"] if any(each.values())
        ),
        name=data.get("name"),
        variant=data.get("variant"),
        player=data.get("player"),
        points=data.get("points"),
        break_at=data.get("break_at"),
        scenario=data.get("scenario", False),
        general=_appointment(data, "general", checks),
        colours=tuple(as_list(data.get("colours"))),
        file=data.file,
        lines=data.lines,
    )
    if (
        units := sum(entry.number for each in force.battalias for entry in each.units)
    ) > MOST_UNITS:
        checks.fault(
            data,
            "UNCODED",
            f"The force has {units:,} units; it may have {MOST_UNITS:,}. Check its counts.",
            key="battalias",
        )
    checks.settle()
    return force


def force_in(content: bytes, file: str) -> Force:
    force = force_from(parse(content, file, "force"))
    return replace(force, advice=tuple(text_cut_short(content, file)))


def read_force(path: Path) -> Force:
    return force_in(read_bytes(path), str(path))


def army_of(force: Force, source: Source = ANYWHERE) -> Army:
    heading = Table(force.file or "", 1)
    heading.lines = force.lines
    with blamed_on(heading, "army"):
        plain = find_army(force.army, force.file, source=source)
    with blamed_on(heading, "variant"):
        return find_army(force.army, force.file, force.variant, source) if force.variant else plain
