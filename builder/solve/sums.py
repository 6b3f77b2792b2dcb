"""Weighted sums of variables: what a program is written in, and its solution gives values to."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

# The weight of each variable, by the variable's number.
Sum = Mapping[int, float]


class Row(NamedTuple):
    """A sum, and the bounds that it must lie within."""

    total: Sum
    least: float
    most: float


class Solution(NamedTuple):
    values: list[int]
    proved_best: bool

    def of(self, total: Sum) -> int:
        return round(sum(self.values[variable] * weight for variable, weight in total.items()))


def added(*multiples: tuple[float, Sum]) -> dict[int, float]:
    """The sums added up, each times its factor. Variables that cancel out are left out."""
    total: dict[int, float] = {}
    for factor, part in multiples:
        for variable, weight in part.items():
            total[variable] = total.get(variable, 0) + factor * weight
    return {variable: weight for variable, weight in total.items() if weight}


def ones(variables: Iterable[int]) -> dict[int, float]:
    """The plain sum of the variables."""
    return dict.fromkeys(variables, 1)
