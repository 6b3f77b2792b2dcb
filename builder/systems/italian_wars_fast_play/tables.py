"""The numbers of the reference sheet."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from ...files.reference_file import reference
from ...model.units import Unit


class Term(NamedTuple):
    """A number, and the reason for it."""

    name: str
    value: int


@cache
def term(section_id: str, row_id: str) -> Term:
    row = reference("italian-wars-fast-play")[section_id].row(row_id)
    return Term(row.text, int(row.value))


def figure(section_id: str, row_id: str) -> int:
    return term(section_id, row_id).value


def total(terms: Iterable[Term]) -> int:
    return sum(each.value for each in terms)


def signed(terms: Iterable[Term]) -> list[str]:
    return [f"{each.value:+d} {each.name}" for each in terms]


def effect(unit: Unit, name: str) -> int:
    return max((rule.effect.get(name, 0) for rule in unit.rules), default=0)
