"""A reference file as its sections, by id."""

from collections.abc import Sequence
from functools import cache

from ...model.reference import Meaning, Note, Reference, Row, Section
from ..disk.bundled import lists_folder
from ..text.located import Table
from ..text.reader import read

# Plain words, or a table of its words and their meaning.
Cell = str | Table


def _words(cells: Sequence[Cell]) -> tuple[str, ...]:
    return tuple(cell if isinstance(cell, str) else cell["text"] for cell in cells)


def meaning_of(cell: Cell) -> Meaning:
    if isinstance(cell, str):
        return Meaning()
    return Meaning(cell.get("id", ""), cell.get("value"))


def _row(table: Table) -> Row:
    cells = table.get("cells", ())
    return Row(**table)._replace(cells=_words(cells), meanings=tuple(map(meaning_of, cells)))


def section_from(table: Table) -> Section:
    columns = table.get("columns", ())
    return Section(
        id=table["id"],
        title=table["title"],
        text=tuple(table.get("text", ())),
        columns=_words(columns),
        rows=tuple(_row(row) for row in table.get("rows", ())),
        after=tuple(table.get("after", ())),
        meanings=tuple(meaning_of(heading) for heading in columns[1:]),
        notes=tuple(Note(**note) for note in table.get("notes", ())),
        defines=tuple(table.get("defines", ())),
    )


def sections_in(data: Table) -> Reference:
    return {table["id"]: section_from(table) for table in data.get("sections", ())}


@cache
def reference(system: str) -> Reference:
    return sections_in(read(lists_folder() / system / "reference.yaml", "reference"))
