"""A unit's four stats."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from ...model.units import Unit


class Profile(NamedTuple):
    hand_to_hand: int
    shooting: Sequence[int]  # none, one value, or a gun's at short, medium and long range
    morale: int  # the score that saves; 0 for no save
    stamina: int


def profile_of(unit: Unit) -> Profile:
    """The rule set's schema has vouched for the types."""
    stats = unit.profile
    return Profile(
        hand_to_hand=cast(int, stats["hand_to_hand"]),
        shooting=cast(Sequence[int], stats["shooting"]),
        morale=cast(int, stats["morale"]),
        stamina=cast(int, stats["stamina"]),
    )
