"""Troops that the text of a mail names, beside the list that is attached to it."""

from collections import Counter
from dataclasses import replace

from ..files.documents.separated import text_document
from ..model.force import Force, Unread
from ..model.names import printable
from ..model.problems import Problem, UserError
from ..typed.armies.army_names import Lists
from ..typed.read import read_list
from .army_source import ArmySource
from .forces import muster_force

_LONGEST_SHOWN = 80


def _units(force: Force, armies: ArmySource) -> Counter[tuple[str, int]]:
    """By kind and price, so that a change of options shows."""
    muster = muster_force(replace(force, colours=()), armies.army_for(force))
    units: Counter[tuple[str, int]] = Counter()
    for battalia in muster.battalias:
        for fielded in battalia.units:
            units[fielded.chosen.type.id, fielded.chosen.points] += fielded.number
    return units


def _doubtful_lines(written: Force, attached: Force, armies: ArmySource) -> set[int | None]:
    numbers: set[int | None] = {unread.line for unread in written.unread}
    entries = [entry for battalia in written.battalias for entry in battalia.units]
    if entries and _units(written, armies) != _units(attached, armies):
        numbers.update(entry.line for entry in entries)
    return numbers


def further_troops(text: str, attached: Force, armies: ArmySource) -> list[Unread]:
    """The lines that may change the attached list. To repeat all of it changes nothing."""
    document = text_document(text, armies.file)
    lists = Lists(armies.load, armies.admitted, attached.army, overrules=True)
    try:
        written = read_list(document, lists)
    except UserError as error:
        if error.problems[0].code == "no-troops":
            return []
        raise
    numbers = _doubtful_lines(written, attached, armies)
    lines = (line for line in document.lines if line.number in numbers)
    return [Unread(line.number, printable(line.text.strip())) for line in lines]


def _error(unread: Unread, file: str) -> Problem:
    """It has no line, since the other problems' lines are the attachment's."""
    shown = unread.text[:_LONGEST_SHOWN]
    finding = f'The e-mail\'s text may change the attached list: "{shown}".'
    remedy = "Put any change into the list, and use that without the e-mail."
    return Problem("unread-line", finding, remedy, file=file, subject=shown)


def with_unread(force: Force, lines: list[Unread], file: str) -> Force:
    errors = [_error(line, file) for line in lines]
    return replace(force, unread=(*force.unread, *lines), advice=(*force.advice, *errors))
