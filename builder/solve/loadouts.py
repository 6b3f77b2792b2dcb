"""The ways in which a unit can be fielded."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, islice

from ..model.units import Option, Unit, clashes

# Every combination of six options. A unit with more gets its smallest combinations.
MOST_LOADOUTS = 64


def subsets(options: Sequence[Option], most: int | None = None) -> Iterator[tuple[Option, ...]]:
    for size in range(len(options) + 1 if most is None else most + 1):
        yield from combinations(options, size)


def loadouts(
    unit: Unit, most_options: int | None = None, options: Iterable[Option] | None = None
) -> list[Unit]:
    """The unit with each permitted set of these options, or of all its own, plainest first."""
    offered = list(unit.options if options is None else options)
    permitted = (each for each in subsets(offered, most_options) if not clashes(each))
    return [unit.taking(each) for each in islice(permitted, MOST_LOADOUTS)]


def weakens(option: Option) -> bool:
    return any(change < 0 for change in option.adjust.values())
