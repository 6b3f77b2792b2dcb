"""The numbers of the reference sheet."""

from collections.abc import Iterable
from functools import partial

from ...model.units import Unit
from ...odds.common.terms import Term, figure_of, term_of

term, figure = (
    partial(term_of, "italian-wars-fast-play"),
    partial(figure_of, "italian-wars-fast-play"),
)


def signed(terms: Iterable[Term]) -> list[str]:
    return [str(each) for each in terms]


def effect(unit: Unit, name: str) -> int:
    return max((rule.effect.get(name, 0) for rule in unit.rules), default=0)
