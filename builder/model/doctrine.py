"""How an army of a list usually looks. It guides the builder and binds nobody."""

from collections.abc import Mapping
from typing import NamedTuple

from .arms import Arm
from .units import Unit


class Pattern(NamedTuple):
    """One kind of battalia."""

    name: str
    core: Mapping[Unit, int]  # repeated to fill it
    extras: tuple[Unit, ...] = ()  # each joins it now and then
    weight: int = 1

    @property
    def arm(self) -> Arm:
        first_unit = next(iter(self.core))
        return Arm.HORSE if first_unit.arm == Arm.HORSE else Arm.FOOT


class Span(NamedTuple):
    fewest: int
    most: int


class Doctrine(NamedTuple):
    horse: int  # per cent of the points
    ordnance: int
    patterns: tuple[Pattern, ...]
    size: Span  # of the units in a battalia
    avoid: frozenset[str]  # units and options that the builder takes only when it must
