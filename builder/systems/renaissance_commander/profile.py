"""A unit's stats, and what its special rules do."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple, cast

from ...model.units import Unit


class Profile(NamedTuple):
    core_attacks: int  # of one stand
    peripheral_attacks: int
    hits: int  # that remove a stand
    armour: int  # the score that saves, or 0 for none
    core: int  # stands
    peripheral: int  # missile stands of a mixed unit


@lru_cache(maxsize=1024)
def profile_of(unit: Unit) -> Profile:
    # By the profile's schema, attacks are a row of up to two figures and the rest whole numbers.
    attacks = cast(list[int], unit.profile["attacks"]) or [0]
    stats = cast(Mapping[str, int], unit.profile)
    return Profile(
        core_attacks=attacks[0],
        peripheral_attacks=attacks[-1],
        hits=stats["hits"],
        armour=stats["armour"],
        core=stats["core"],
        peripheral=stats["peripheral"],
    )


@lru_cache(maxsize=4096)
def effect(unit: Unit, name: str) -> int:
    """What all its rules give together."""
    return sum(rule.effect.get(name, 0) for rule in unit.rules)
