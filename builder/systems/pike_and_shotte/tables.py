"""The numbers of the reference sheet."""

from functools import partial

from ...files.lists.reference_file import reference
from ...model.reference import Section
from ...model.units import Unit
from ...odds.common.terms import figure_of, term_of

term, figure = partial(term_of, "pike-and-shotte"), partial(figure_of, "pike-and-shotte")


def section(section_id: str) -> Section:
    return reference("pike-and-shotte")[section_id]


def close_range(unit: Unit) -> int:
    """How near a target must be to be easier to hit; 0 if it never is."""
    if not (unit.main_weapon and "firearm" in unit.main_weapon.traits):
        return 0
    return max(
        figure("shooting", "close-range"),
        *(rule.effect.get("close_range", 0) for rule in unit.rules),
        0,
    )
