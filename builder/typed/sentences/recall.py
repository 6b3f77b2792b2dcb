"""A line is read once, however many lists have it: an event's entries share most of theirs."""

from dataclasses import fields
from functools import lru_cache
from operator import attrgetter

from ..lines.lines import Plain
from ..words.vocabulary import Vocabulary
from .statements import Statement, statements_in

_LONGEST_KEPT = 120
_values_of = attrgetter(*(field.name for field in fields(Statement)))


@lru_cache(maxsize=8192)
def _first_reading(
    text: str, is_bulleted: bool, is_marked: bool, is_row: bool, vocabulary: Vocabulary
) -> list[Statement]:
    line = Plain(0, text, is_bulleted=is_bulleted, is_marked=is_marked, is_row=is_row)
    return statements_in(line, vocabulary)


def _copy_on(line: Plain, kept: Statement) -> Statement:
    """The later stages change a statement and its lists, so each line has its own."""
    said = Statement(*_values_of(kept))  # copy.copy takes five times as long
    said.line = line
    said.options = kept.options.copy()
    said.notes = kept.notes.copy()
    said.troops = [troops.on_line(line.number) for troops in kept.troops]
    if kept.officer:
        appointment = kept.officer.appointment._replace(line=line.number)
        said.officer = kept.officer._replace(appointment=appointment)
    return said


def recalled_statements(line: Plain, vocabulary: Vocabulary) -> list[Statement]:
    if len(line.text) > _LONGEST_KEPT:
        return statements_in(line, vocabulary)
    kept = _first_reading(line.text, line.is_bulleted, line.is_marked, line.is_row, vocabulary)
    if kept and kept[0].uncorrected:
        line = line._replace(text=kept[0].line.text)
    return [_copy_on(line, said) for said in kept]
