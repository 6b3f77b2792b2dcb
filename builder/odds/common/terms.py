"""The numbers of a rule set's reference sheet, each with its reason."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from ...files.lists.reference_file import reference


class Term(NamedTuple):
    name: str
    value: int

    def __str__(self) -> str:
        return f"{self.value:+d} {self.name}"


@cache
def term_of(system: str, section_id: str, row_id: str, times: int = 1) -> Term:
    row = reference(system)[section_id].row(row_id)
    name = f"{row.text}*" if row.estimated else row.text
    return Term(name, int(row.value) * times)


def figure_of(system: str, section_id: str, row_id: str) -> int:
    return term_of(system, section_id, row_id).value


def total(terms: Iterable[Term]) -> int:
    return sum(term.value for term in terms)


def signed(terms: Iterable[Term]) -> list[str]:
    """As in "+1 Charging"."""
    return [str(term) for term in terms]
