"""The numbers of the reference sheet and of a unit's special rules."""

from functools import partial

from ...model.units import Unit
from ...odds.common.terms import figure_of, term_of

term, figure = (
    partial(term_of, "renaissance-commander"),
    partial(figure_of, "renaissance-commander"),
)


def effect(unit: Unit, name: str) -> int:
    return sum(rule.effect.get(name, 0) for rule in unit.rules)
