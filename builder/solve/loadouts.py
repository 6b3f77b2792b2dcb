"""The loadouts of a unit: the sets of options with which it can be fielded."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, islice

from ..model.units import Option, Unit, clashes

# Every combination of six options. A unit with more gets its smallest combinations.
MOST_LOADOUTS = 64


def subsets(options: Sequence[Option], most: int | None = None) -> Iterator[tuple[Option, ...]]:
    """Each set of up to so many of the options, smallest first."""
    if most is None:
        most = len(options)
    for size in range(most + 1):
        yield from combinations(options, size)


def loadouts(
    unit: Unit, most_options: int | None = None, options: Iterable[Option] | None = None
) -> list[Unit]:
    """The unit with each permitted set of these options, or of all its own, plainest first."""
    if options is None:
        options = unit.options
    permitted = (subset for subset in subsets(list(options), most_options) if not clashes(subset))
    return [unit.taking(subset) for subset in islice(permitted, MOST_LOADOUTS)]


def weakens(option: Option) -> bool:
    return any(change < 0 for change in option.adjust.values())


def options_lacking(unit: Unit, other: Unit) -> list[Option]:
    """The options that the unit has and the other does not."""
    return [option for option in unit.taken if option.id not in other.option_ids]
