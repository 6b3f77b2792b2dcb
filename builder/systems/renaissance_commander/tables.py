"""The numbers of the reference sheet and of a unit's special rules."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from ...files.reference_file import reference
from ...model.units import Unit


class Term(NamedTuple):
    """A number, and the reason for it."""

    name: str
    value: int

    def __str__(self) -> str:
        return f"{self.value:+d} {self.name}"


@cache
def term(section_id: str, row_id: str, times: int = 1) -> Term:
    row = reference("renaissance-commander")[section_id].row(row_id)
    return Term(row.text + "*" * row.estimated, int(row.value) * times)


def figure(section_id: str, row_id: str) -> int:
    return term(section_id, row_id).value


def total(terms: Iterable[Term]) -> int:
    return sum(each.value for each in terms)


def effect(unit: Unit, name: str) -> int:
    return sum(rule.effect.get(name, 0) for rule in unit.rules)
