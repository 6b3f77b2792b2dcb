"""What HiGHS is given and gives back, whether it is native or WebAssembly."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

Options = Mapping[str, float]


class Job(NamedTuple):
    # For each variable.
    costs: list[float]
    ceilings: list[float]
    # For each row.
    least: list[float]
    most: list[float]
    starts: list[int]
    # For each term of each row.
    indexes: list[int]
    weights: list[float]


class Status(IntEnum):
    """HiGHS's own numbers."""

    OPTIMAL = 7
    INFEASIBLE = 8
    UNBOUNDED_OR_INFEASIBLE = 9
    TIME_LIMIT = 13


class Outcome(NamedTuple):
    status: int
    values: Sequence[float] | None  # if it found any that satisfy the rows
