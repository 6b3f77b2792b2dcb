"""A rule set's tables. The reference sheet prints their words; the calculator reads their ids
and numbers."""

from collections.abc import Mapping
from typing import NamedTuple

_HIGHEST_FACE = 6


class Meaning(NamedTuple):
    """What a cell or a column's heading says to the calculator, whatever its words."""

    id: str = ""
    value: float | None = None


class Row(NamedTuple):
    id: str = ""
    value: float = 0
    shown: str = "{:+}"
    text: str = ""
    cells: tuple[str, ...] = ()
    estimated: bool = False
    meanings: tuple[Meaning, ...] = ()  # one for each cell

    @property
    def figure(self) -> str:
        shown = self.shown.replace("{:+}", f"{self.value:+g}").replace("{}", f"{self.value:g}")
        if shown.startswith("-"):
            shown = "−" + shown.removeprefix("-")
        return f"{shown}*" if self.estimated else shown


class Note(NamedTuple):
    """A named paragraph. A crowded sheet finds room for those of the lowest rank first."""

    name: str
    text: str
    rank: int = 0  # 0 never gives way


class Section(NamedTuple):
    id: str
    title: str
    text: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()  # the first is over the rows' figures, the rest over their cells
    rows: tuple[Row, ...] = ()
    after: tuple[str, ...] = ()
    meanings: tuple[Meaning, ...] = ()  # of the headings over the cells
    notes: tuple[Note, ...] = ()
    defines: tuple[str, ...] = ()  # the ids of special rules that the sheet need not repeat

    def row(self, row_id: str) -> Row:
        return next(row for row in self.rows if row.id == row_id)

    def cell(self, row: Row, column_id: str) -> Meaning:
        column_ids = [heading.id for heading in self.meanings]
        return row.meanings[column_ids.index(column_id)]


Reference = Mapping[str, Section]


def needing(score: int) -> str:
    """The score that a die needs, as players write it."""
    return f"{score}+" if score < _HIGHEST_FACE else str(score)
