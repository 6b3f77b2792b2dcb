"""Names for the battalias that the builder raises."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count

from ..model.names import ORDINALS

_STATIONS = {
    "horse": ("Right Wing", "Left Wing", "Reserve"),
    "foot": ("Main Battle", "Vanguard", "Rearguard"),
}


def _numbered(kind: str, word: str) -> Iterator[str]:
    for number in count(1):
        ending = (
            "th" if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
        )
        yield f"{ORDINALS[number - 1] if number <= len(ORDINALS) else f'{number}{ending}'} {word.title()} of {kind}"


def battalia_names(kinds: Sequence[tuple[str, str]], taken: set[str], word: str) -> list[str]:
    """A name for each (arm, kind of troops), different from the others and from those taken."""
    of_arm = Counter(arm for arm, _ in kinds)
    alike = Counter(kind for _, kind in kinds)
    stations = {arm: iter(names) for arm, names in _STATIONS.items()}
    names: list[str] = []
    for arm, kind in kinds:
        by_station = (
            1 < of_arm[arm] <= len(_STATIONS[arm])
            and not taken
            and (arm == "horse" or alike[kind] > 1)
        )
        first_choice = f"{kind} of the {next(stations[arm])}" if by_station else f"The {kind}"
        if not (by_station or alike[kind] == 1) or first_choice in taken:
            first_choice = next(
                name for name in _numbered(kind, word) if name not in taken and name not in names
            )
        names.append(first_choice)
    return names
