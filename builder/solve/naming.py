"""Names for the battalias that the builder raises."""

from collections import Counter
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from ..model.arms import Arm
from ..model.names import ORDINALS

_STATIONS = {
    Arm.HORSE: ("Right Wing", "Left Wing", "Reserve"),
    Arm.FOOT: ("Main Battle", "Vanguard", "Rearguard"),
}

_ENDING_BY_LAST_DIGIT = {1: "st", 2: "nd", 3: "rd"}
_IRREGULAR_TEENS = (11, 12, 13)


class BattaliaKind(NamedTuple):
    arm: Arm
    troops: str  # what they are called, such as "Foot" or "Highlanders"


def _ordinal(number: int) -> str:
    if number <= len(ORDINALS):
        return ORDINALS[number - 1]
    if number % 100 in _IRREGULAR_TEENS:
        return f"{number}th"
    ending = _ENDING_BY_LAST_DIGIT.get(number % 10, "th")
    return f"{number}{ending}"


def _numbered(troops: str, word: str, used: set[str]) -> str:
    """The first name like "Second Battalia of Foot" that is not in use."""
    names = (f"{_ordinal(number)} {word.title()} of {troops}" for number in count(1))
    return next(name for name in names if name not in used)


def _stations_for(kinds: Sequence[BattaliaKind]) -> dict[Arm, list[str]]:
    """The stations of each arm that has several battalias, and a station for every one."""
    number_of_arm = Counter(kind.arm for kind in kinds)
    return {
        arm: list(stations)
        for arm, stations in _STATIONS.items()
        if 1 < number_of_arm[arm] <= len(stations)
    }


def battalia_names(kinds: Sequence[BattaliaKind], taken: set[str], word: str) -> list[str]:
    """A name for a battalia of each kind, different from the others and from those taken."""
    number_of_troops = Counter(kind.troops for kind in kinds)
    # The player's own battalias may hold any of the stations, whatever he calls them.
    free_stations = {} if taken else _stations_for(kinds)
    names: list[str] = []
    for arm, troops in kinds:
        is_unique = number_of_troops[troops] == 1
        plain_name = f"The {troops}"
        if arm in free_stations and (arm == Arm.HORSE or not is_unique):
            names.append(f"{troops} of the {free_stations[arm].pop(0)}")
        elif is_unique and plain_name not in taken:
            names.append(plain_name)
        else:
            names.append(_numbered(troops, word, used=taken.union(names)))
    return names
