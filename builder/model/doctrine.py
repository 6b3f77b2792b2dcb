"""How an army of a list usually looks. It guides the builder and binds nobody."""

from collections.abc import Mapping
from typing import NamedTuple

from .units import Unit


class Pattern(NamedTuple):
    """One kind of battalia."""

    name: str
    core: Mapping[Unit, int]  # repeated to fill it
    extras: tuple[Unit, ...] = ()  # each joins it now and then
    weight: int = 1

    @property
    def arm(self) -> str:
        return "horse" if next(iter(self.core)).arm == "horse" else "foot"


class Doctrine(NamedTuple):
    horse: int  # per cent of the points
    ordnance: int
    patterns: tuple[Pattern, ...]
    size: tuple[int, int]  # the fewest and most units in a battalia
    avoid: frozenset[str]  # units and options that the builder takes only when it must
