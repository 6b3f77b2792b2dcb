"""Holding a reference file to the ids that its rule set's calculator reads."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Protocol, cast

from ..files.lists.library import system_ids
from ..files.lists.reference_file import Cell, meaning_of
from ..files.text.located import Table
from ..model.names import listed, name_key, unknown_name
from ..model.problems import InvalidError, Problem
from ..model.reference import Meaning
from ..odds.common.table_needs import NUMBER, Needs
from . import part_of


class _Tables(Protocol):
    """A rule set's `tables` module."""

    NEEDS: Mapping[str, Needs]


def _needs_for(section_ids: set[str]) -> Mapping[str, Needs]:
    """The file does not name its rule set, which is the one with most sections in common."""
    every = [cast(_Tables, part_of(system, "tables")).NEEDS for system in system_ids()]
    return max(every, key=lambda needs: len(section_ids & needs.keys()))


def _missing(what: str, needed_id: str, section_id: str = "") -> Problem:
    place = f"`{section_id}`" if section_id else "this file"
    return Problem(
        "missing-table-id",
        f"The odds need {what} with `id: {needed_id}` in {place}.",
        "Put it back.",
        subject=needed_id,
    )


def _unknown(what: str, found_id: str, known_ids: Sequence[str]) -> Problem:
    spellings = {name_key(known_id): known_id for known_id in known_ids}
    finding = f'The odds know no {what} "{found_id}".'
    return unknown_name(found_id, finding, spellings, "unknown-table-id")


def _no_value(what: str) -> Problem:
    finding = f"The odds need a `value` in {what}."
    return Problem("missing-table-value", finding, "Give it one, as in {text: Two, value: 2}.")


def _row_problems(section: Table, needs: Needs) -> Iterator[Problem]:
    found = set()
    for row in section.get("rows", ()):
        row_id = row.get("id")
        if not row_id:
            continue
        if row_id in found:
            finding = f'Two rows have the id "{row_id}".'
            yield row.problem("repeated-table-id", finding, "Keep one.", key="id")
        elif row_id not in needs.rows:
            yield row.placed(_unknown("row", row_id, needs.rows), "id")
        found.add(row_id)
    for row_id in needs.rows:
        if row_id not in found:
            yield section.placed(_missing("a row", row_id, section["id"]))


def _cell_problem(cell: Cell, column_id: str, needs: Needs) -> Problem | None:
    meaning = meaning_of(cell)
    known_ids = needs.columns[column_id]
    place = f"this row's cell under `{column_id}`"
    if meaning.id:
        is_known = meaning.id in known_ids or meaning.id in needs.marks
        if not is_known:
            return _unknown("cell", meaning.id, (*known_ids, *needs.marks))
    elif meaning.value is None and needs.has_blanks:
        return None
    if known_ids == NUMBER:
        return _no_value(place) if meaning.value is None else None
    if not meaning.id:
        remedy = f"Give it one of {listed(known_ids, 'or')}."
        return Problem("missing-table-id", f"The odds need an `id` in {place}.", remedy)
    return None


def _cell_problems(row: Table, column_ids: list[str], needs: Needs) -> Iterator[Problem]:
    cells = row.get("cells", ())
    if len(cells) != len(column_ids):
        finding = f"This row has {len(cells)} cells under {len(column_ids)} headings."
        yield row.problem("wrong-number-of-cells", finding, "Give one for each.", key="cells")
        return
    if needs.has_blanks and all(isinstance(cell, str) for cell in cells):
        yield row.placed(_no_value("one of this row's cells"), "cells")
    for cell, column_id in zip(cells, column_ids, strict=True):
        if column_id not in needs.columns:
            continue
        if problem := _cell_problem(cell, column_id, needs):
            yield row.placed(problem, "cells") if isinstance(cell, str) else cell.placed(problem)


def _heading_problems(section: Table, headings: list[Meaning], needs: Needs) -> Iterator[Problem]:
    for heading in headings:
        if heading.id and heading.id not in needs.columns:
            yield section.placed(_unknown("column", heading.id, list(needs.columns)), "columns")
        elif needs.headings_have_values and heading.value is None:
            yield section.placed(_no_value("each heading over the cells"), "columns")


def _column_problems(section: Table, needs: Needs) -> Iterator[Problem]:
    headings = [meaning_of(heading) for heading in section.get("columns", ())[1:]]
    yield from _heading_problems(section, headings, needs)
    column_ids = [heading.id for heading in headings]
    for column_id in needs.columns:
        if column_id not in column_ids:
            yield section.placed(_missing("a column", column_id, section["id"]), "columns")
    for row in section.get("rows", ()):
        yield from _cell_problems(row, column_ids, needs)


def check_tables(data: Table) -> None:
    """The data is a reference file that keeps to its schema."""
    sections = {section["id"]: section for section in data["sections"]}
    problems = []
    for section_id, needs in _needs_for(set(sections)).items():
        if section_id not in sections:
            problems.append(data.placed(_missing("a section", section_id), "sections"))
            continue
        problems += _row_problems(sections[section_id], needs)
        if needs.columns:
            problems += _column_problems(sections[section_id], needs)
    if problems:
        raise InvalidError(*problems)
