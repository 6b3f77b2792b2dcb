"""A force as different players would type it."""

import csv
from collections.abc import Callable, Iterator
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from battalia.loading import muster_file
from battalia.muster import Fielded, Muster, MusteredBattalia
from battalia.muster.fingerprint import fingerprint

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")
_MANY = 8  # from here up, a bare number may be of figures, so a player must say "units"


class Habit(NamedTuple):
    """How one player sets a list out."""

    heading: str
    battalia: str
    unit: Callable[[Fielded], str]
    ending: str = ""
    suffix: str = ".txt"
    margin: str = ""


def _options(fielded: Fielded) -> list[str]:
    return [option.name for option in fielded.chosen.own_options]


def _in_brackets(fielded: Fielded) -> str:
    options = ", ".join(_options(fielded))
    return f"{fielded.unit.name} ({options})" if options else fielded.unit.name


def _count_first(fielded: Fielded) -> str:
    return f"{fielded.number}x {_in_brackets(fielded)} - {fielded.points} pts"


def _count_last(fielded: Fielded) -> str:
    if fielded.number >= _MANY:
        return f"  • {_in_brackets(fielded)}: {fielded.number} units"
    return f"  • {_in_brackets(fielded)} x{fielded.number}"


def _in_words(fielded: Fielded) -> str:
    number = _NUMBERS[fielded.number] if fielded.number < len(_NUMBERS) else fielded.number
    units = "unit" if fielded.number == 1 else "units"
    line = f"{number} {units} of {fielded.unit.name}"
    if options := " and ".join(_options(fielded)):
        line += f" with {options}"
    return line.lower()


def _repeated(fielded: Fielded) -> str:
    return "\n".join([f"- {_in_brackets(fielded)} [{fielded.unit.points}]"] * fielded.number)


def _in_capitals(fielded: Fielded) -> str:
    count = f"{fielded.number} units of" if fielded.number >= _MANY else fielded.number
    return f"{count} {_in_brackets(fielded)}".upper()


HABITS = (
    Habit(
        "Hello,\n\nHere is my list.\n{army}, {limit}pts\n\nC-in-C: {general}",
        "{name} - {commander}",
        _count_first,
        "Total {points}\n\nSee you there!",
    ),
    Habit(
        "[b]{army}[/b] ({limit} points)\n\nOverall command: {general}",
        "[u]{name}[/u] – led by {commander}",
        _count_last,
    ),
    Habit(
        "{army}\n{limit} points\nGeneral: {general}",
        "{name}\nCommander: {commander}",
        _in_words,
    ),
    Habit(
        "# {army}, {limit} points\n\n**General:** {general}",
        "## {name}\nCommander: {commander}",
        _repeated,
        "**Total: {points}**",
        suffix=".md",
    ),
    Habit(
        "{army} {limit} pts\nGENERAL: {general}",
        "{name}:\nCOMMANDER: {commander}",
        _in_capitals,
        margin="> ",
    ),
)


def _army(muster: Muster) -> str:
    """With its rules, since several sets have an army of the same name."""
    return f"{muster.army.name} ({muster.army.rule_set.name})"


def _commander(battalia: MusteredBattalia) -> str:
    return "the general" if battalia.leader.is_general else battalia.leader.name


def _bought(battalia: MusteredBattalia) -> list[Fielded]:
    return [fielded for fielded in battalia.units if not fielded.included]


def typed(muster: Muster, habit: Habit) -> str:
    general = muster.general.name
    lines = [habit.heading.format(army=_army(muster), limit=muster.limit, general=general)]
    for battalia in muster.battalias:
        lines += ["", habit.battalia.format(name=battalia.name, commander=_commander(battalia))]
        lines += [f"Options: {option.name}" for option in battalia.options]
        lines += map(habit.unit, _bought(battalia))
    lines += ["", habit.ending.format(points=muster.points)]
    return "".join(f"{habit.margin}{line}\n" for line in "\n".join(lines).splitlines())


def _with_options(battalia: MusteredBattalia) -> str:
    options = ", ".join(option.name for option in battalia.options)
    return f"{battalia.name} ({options})" if options else battalia.name


def _rows(muster: Muster) -> Iterator[list[object]]:
    yield [f"{_army(muster)}, {muster.limit} points"]
    yield [f"General: {muster.general.name}"]
    yield ["Brigade", "Commander", "Qty", "Troops", "Upgrades", "Pts"]
    for battalia in muster.battalias:
        heading = [_with_options(battalia), _commander(battalia)]
        for fielded in _bought(battalia):
            options = ", ".join(_options(fielded))
            yield [*heading, fielded.number, fielded.unit.name, options, fielded.points]
            heading = ["", ""]
    yield ["Total", "", "", "", "", muster.points]


def _as_csv(muster: Muster) -> str:
    text = StringIO()
    csv.writer(text, delimiter=";").writerows(_rows(muster))
    return text.getvalue()


def _insist_on_same(muster: Muster, path: Path) -> None:
    """The time taken to misread a list would be no measure."""
    read = muster_file(path)
    if read.force.unread or read.limit != muster.limit or fingerprint(read) != fingerprint(muster):
        text = path.read_text(encoding="utf-8")
        raise SystemExit(f"This list does not read as the force that it was made from:\n{text}")


def write_typed(muster: Muster, number: int, folder: Path) -> None:
    """Each number has its habit. The last of them is a spreadsheet's."""
    turn = number % (len(HABITS) + 1)
    if turn == len(HABITS):
        text, suffix = _as_csv(muster), ".csv"
    else:
        text, suffix = typed(muster, HABITS[turn]), HABITS[turn].suffix
    path = folder / f"{number:03}{suffix}"
    path.write_bytes(text.encode())
    _insist_on_same(muster, path)


def long_list(muster: Muster, size: int) -> str:
    """A list at the head of a thread of about so many bytes, since a force has few units."""
    text = typed(muster, HABITS[0])
    chatter = (
        "Thanks for running the day again, and let me know about the parking, "
        "since we are all coming a long way this year.\n"
    )
    return text + chatter * ((size - len(text)) // len(chatter))


def write_workbook(muster: Muster, path: Path) -> None:
    from openpyxl import Workbook

    workbook = Workbook()
    for row in _rows(muster):
        workbook.active.append(row)
    workbook.save(path)
