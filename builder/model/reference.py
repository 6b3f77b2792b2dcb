"""A rule set's tables. The reference sheet prints these rows, and the calculator takes its numbers from them."""

from collections.abc import Mapping
from typing import NamedTuple


class Row(NamedTuple):
    id: str = ""
    value: float = 0
    shown: str = "{:+}"
    text: str = ""
    cells: tuple[str, ...] = ()
    estimated: bool = False

    @property
    def figure(self) -> str:
        shown = self.shown.replace("{:+}", f"{self.value:+g}").replace("{}", f"{self.value:g}")
        return ("−" + shown[1:] if shown.startswith("-") else shown) + "*" * self.estimated


class Section(NamedTuple):
    id: str
    title: str
    text: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()
    rows: tuple[Row, ...] = ()
    after: tuple[str, ...] = ()

    def row(self, row_id: str) -> Row:
        return next(row for row in self.rows if row.id == row_id)


Reference = Mapping[str, Section]


def needing(score: int) -> str:
    """The score that a die needs, as players write it."""
    return f"{score}+" if score < 6 else str(score)
