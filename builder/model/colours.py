"""Regiments and the flags that they carry."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from .names import ORDINALS
from .problems import Problem
from .units import Unit

USUAL_CAPTAINS = 3
MOST_UNITS = 4  # that the builder puts in one regiment
_FIELD_OFFICERS = ("colonel", "lieutenant-colonel", "major")
# Each captain's rank, as a force file writes it, and his place in seniority.
_CAPTAINS = {f"captain-{place}": place for place in range(1, len(ORDINALS) + 1)}


class Division(NamedTuple):
    kind: str
    tinctures: tuple[str, ...]
    parts: int | None = None


class Cross(NamedTuple):
    kind: str
    tincture: str


class Device(NamedTuple):
    kind: str
    tincture: str
    number: int = 1


class Design(NamedTuple):
    """What is on the cloth."""

    field: str
    division: Division | None = None
    cross: Cross | None = None
    canton: str | None = None
    stream: str | None = None
    streams: int = 1
    device: Device | None = None
    motto: str | None = None
    motto_tincture: str | None = None
    fringe: tuple[str, ...] = ()


class Fit(IntEnum):
    """How closely a regiment's colours suit a unit."""

    NONE = 0
    SHAPE = 1
    UNIT = 2
    OPTION = 3


class Regiment(NamedTuple):
    id: str
    name: str
    design: Design
    shape: str = "ensign"
    system: str = "single"
    captains: int = USUAL_CAPTAINS
    armies: tuple[str, ...] = ()
    units: tuple[str, ...] = ()
    coat: str | None = None
    source: str | None = None
    conjectural: bool = True
    generic: bool = False
    most_units: int = MOST_UNITS

    @property
    def has_one_flag(self) -> bool:
        return self.system == "single"

    @property
    def ranks(self) -> tuple[str, ...]:
        """The officers who have a flag, the most senior first."""
        if self.has_one_flag:
            return ("colonel",)
        captains = list(_CAPTAINS)[: self.captains]
        return (*_FIELD_OFFICERS, *captains)

    @property
    def telling_rank(self) -> str:
        """A colonel's flag is often plain, so the first captain's stands for the regiment."""
        return "captain-1" if "captain-1" in self.ranks else "colonel"

    @property
    def unit_ids(self) -> set[str]:
        """The list entries that it names, with an option or without."""
        return {entry.partition("+")[0] for entry in self.units}

    def fit(self, unit: Unit, battalia_options: Iterable[str] = ()) -> Fit:
        if not self.units:
            return Fit.SHAPE if self.shape == unit.flag_shape else Fit.NONE
        options = unit.option_ids.union(battalia_options)
        if any(f"{unit.id}+{option}" in self.units for option in options):
            return Fit.OPTION
        return Fit.UNIT if unit.id in self.units else Fit.NONE


class OwnColours(NamedTuple):
    """The regiments in a player's own colours files, or why they could not be read."""

    regiments: tuple[Regiment, ...] = ()
    problems: tuple[Problem, ...] = ()


class Colour(NamedTuple):
    """One flag of a regiment's stand."""

    regiment: Regiment
    rank: str = "colonel"

    @property
    def captain(self) -> int:
        """The captain's place in seniority, or 0 for a higher rank."""
        return _CAPTAINS.get(self.rank, 0)

    @property
    def title(self) -> str:
        if self.regiment.has_one_flag:
            return ""
        if self.captain:
            return f"{ORDINALS[self.captain - 1]} Captain"
        return self.rank.title()
