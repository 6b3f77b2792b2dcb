"""A unit's stats, and what its special rules do."""

from collections.abc import Mapping
from typing import NamedTuple, cast

from ...model.units import Unit


class Profile(NamedTuple):
    front: int  # the melee factor to its front
    flank: int  # the factor when struck in flank or rear
    special: int  # the factor in broken ground
    defence: int  # dice against fire
    hits: int  # that break it


def profile_of(unit: Unit) -> Profile:
    # The profile's schema allows whole numbers only.
    return Profile(**cast(Mapping[str, int], unit.profile))


def effect(unit: Unit, name: str) -> int:
    """The strongest that any of its rules gives."""
    return max((rule.effect.get(name, 0) for rule in unit.rules), default=0)
