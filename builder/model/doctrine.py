"""How an army of a list usually looks. It guides the builder and binds nobody."""

from collections.abc import Mapping
from typing import NamedTuple

from .arms import Arm
from .units import Unit

# The size of army for which a quota gives its number.
QUOTA_POINTS = 1000


class Pattern(NamedTuple):
    """One kind of battalia."""

    name: str
    core: Mapping[Unit, int]  # repeated to fill it
    extras: tuple[Unit, ...] = ()  # each joins it now and then
    weight: int = 1

    @property
    def chief(self) -> Unit:
        """The first unit of its core."""
        return next(iter(self.core))

    @property
    def arm(self) -> Arm:
        return Arm.HORSE if self.chief.arm == Arm.HORSE else Arm.FOOT


class Span(NamedTuple):
    fewest: int
    most: int


class Quota(NamedTuple):
    """A number of units, of any of these kinds, in an army of `QUOTA_POINTS`."""

    units: tuple[Unit, ...]
    number: int
    persona: str | None = None  # it holds only while he is in the force


class Doctrine(NamedTuple):
    horse: int  # per cent of the points
    ordnance: int
    patterns: tuple[Pattern, ...]
    size: Span  # of the units in a battalia
    avoid: frozenset[str]  # units and options that the builder takes only when it must
    backbone: tuple[Quota, ...]  # the least of the troops that the army is known for
    auxiliaries: tuple[Quota, ...]  # the most of those that must not crowd them out
