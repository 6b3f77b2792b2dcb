"""The numbers of a rule set's reference sheet, each with its reason."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from ...files.lists.reference_file import reference
from ...model.reference import Row


class Term(NamedTuple):
    name: str
    value: int

    def __str__(self) -> str:
        return f"{self.value:+d} {self.name}"


def reason(row: Row, times: int) -> str:
    """What follows a total. The row's words go with its own figure, which a multiple is not."""
    if times == 1:
        return row.text
    return f"in all: {row.value:+g} {row.text}"


@cache
def term_of(system: str, section_id: str, row_id: str, times: int = 1) -> Term:
    row = reference(system)[section_id].row(row_id)
    name = reason(row, times)
    if row.estimated:
        name += "*"
    return Term(name, int(row.value) * times)


def figure_of(system: str, section_id: str, row_id: str) -> int:
    return term_of(system, section_id, row_id).value


def total(terms: Iterable[Term]) -> int:
    return sum(term.value for term in terms)


def signed(terms: Iterable[Term]) -> list[str]:
    """As in "+1 to hit when charging"."""
    return [str(term) for term in terms]
