"""A reference file as its sections, by id."""

from functools import cache
from typing import Any

from ...model.reference import Reference, Row, Section
from ..disk.bundled import lists_folder
from ..text.located import Table
from ..text.reader import read


def _frozen(table: Table) -> dict[str, Any]:
    return {key: tuple(value) if isinstance(value, list) else value for key, value in table.items()}


def sections_in(data: Table) -> Reference:
    sections = {}
    for table in data.get("sections", ()):
        rows = tuple(Row(**_frozen(each)) for each in table.get("rows", ()))
        sections[table["id"]] = Section(**_frozen(table))._replace(rows=rows)
    return sections


@cache
def reference(system: str) -> Reference:
    return sections_in(read(lists_folder() / system / "reference.yaml", "reference"))
