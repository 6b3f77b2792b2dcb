"""The numbers of the reference sheet."""

from functools import cache
from typing import NamedTuple

from ...files.reference_file import reference
from ...model.reference import Section
from ...model.units import Unit


class Term(NamedTuple):
    """A number, and the reason for it."""

    name: str
    value: int


def section(section_id: str) -> Section:
    return reference("pike-and-shotte")[section_id]


@cache
def term(section_id: str, row_id: str) -> Term:
    row = section(section_id).row(row_id)
    return Term(row.text, int(row.value))


def figure(section_id: str, row_id: str) -> int:
    return term(section_id, row_id).value


def close_range(unit: Unit) -> int:
    """How near a target must be to be easier to hit; 0 if it never is."""
    if not (unit.main_weapon and "firearm" in unit.main_weapon.traits):
        return 0
    return max(figure("shooting", "close-range"), *(rule.effect.get("close_range", 0) for rule in unit.rules), 0)
