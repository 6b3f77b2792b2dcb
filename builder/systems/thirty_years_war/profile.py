"""A unit's stats."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple, cast

from ...model.units import Unit


class Profile(NamedTuple):
    pike: int  # bases
    shot: int  # bases
    troopers: int  # bases that fight mounted
    officers: int  # figures
    melee: float  # the whole unit's value against foot, officers included
    fire: int  # dice

    @property
    def bases(self) -> int:
        return self.pike + self.shot + self.troopers


@lru_cache(maxsize=1024)
def profile_of(unit: Unit) -> Profile:
    # The profile's schema allows single numbers only, and a fraction only in `melee`.
    return Profile(**cast(Mapping[str, int], unit.profile))
