"""The most that a force may hold, however it was written or built."""

from collections.abc import Iterable

from .force import Battalia
from .problems import Problem

MOST_ALIKE = 200  # in one entry
MOST_UNITS = 5000
MOST_BATTALIAS = 500


def too_many_units(battalias: Iterable[Battalia]) -> Problem | None:
    units = sum(entry.number for battalia in battalias for entry in battalia.units)
    if units <= MOST_UNITS:
        return None
    return Problem(
        "too-many-units",
        f"The force has {units:,} units; it may have {MOST_UNITS:,}.",
        "Check its counts.",
        figures={"units": units, "most": MOST_UNITS},
    )
