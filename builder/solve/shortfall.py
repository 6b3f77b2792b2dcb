"""Why a built force stops short of the collection or of the points, and what would fill it."""

from collections import Counter
from collections.abc import Collection, Iterator
from math import ceil
from typing import NamedTuple

from ..model.limit_words import BrokenLimit, demand
from ..model.names import counted, listed
from ..model.units import Unit
from ..muster import Muster
from .brief import Brief
from .finding import most_unspent
from .wish_list import wish_list, with_more

# Each try musters the whole force, which is slow for a very large one.
_MOST_TRIES = 12

_NO_PLACE = "The force has no good place for it"
_KEPT_LEVEL = "That keeps the sides level"


class OtherSide(NamedTuple):
    """What a force that shares its collection must allow for."""

    told: Collection[Unit] = ()  # the units that the other's notes account for
    sets_the_level: bool = False  # so that this one is held below its limit


_ALONE = OtherSide()


def is_short(brief: Brief, built: Muster) -> bool:
    return brief.points - built.points > most_unspent(brief.points)


def shortfall(brief: Brief, built: Muster, other: OtherSide = _ALONE) -> Iterator[str]:
    unspent = brief.points - built.points
    if brief.owned is not None:
        at_home = Counter(brief.owned) - units_fielded(built)
        yield from _collection_notes(brief, built, at_home, other)
        if is_short(brief, built) and (wishes := wish_list(brief, built, at_home)):
            yield wishes
    elif is_short(brief, built):
        points_are = counted(unspent, "point is", "points are")
        remedies = "padding or changing what was there" if brief.kept else "padding"
        yield f"{points_are} unspent: the limits allow no more, short of {remedies}."


def units_fielded(muster: Muster) -> Counter[Unit]:
    """How many it has of each entry of its list."""
    numbers: Counter[Unit] = Counter()
    for battalia in muster.battalias:
        for fielded in battalia.units:
            numbers[muster.army.units.by_id[fielded.unit.id]] += fielded.number
    return numbers


def _collection_notes(
    brief: Brief, built: Muster, at_home: Counter[Unit], other: OtherSide
) -> Iterator[str]:
    if not at_home:
        fielded = "All that you own is fielded"
        if brief.shares_collection:
            fielded = "All that you own for this army is fielded, on one side or the other"
        if unspent := brief.points - built.points:
            yield f"{fielded}, which leaves {counted(unspent, 'point')} unspent."
        else:
            yield f"{fielded}."
        return
    otherwise = _KEPT_LEVEL if other.sets_the_level else _NO_PLACE
    by_reason: dict[str, list[str]] = {}
    for unit, number in at_home.items():
        if unit not in other.told:
            reason = _obstacle(brief, built, unit) or otherwise
            by_reason.setdefault(reason, []).append(f"{number} x {unit.name}")
    left = "Left at home by both sides" if brief.shares_collection else "Left at home"
    for reason, units in by_reason.items():
        yield f"{left}: {listed(units)}. {reason}."


def _obstacle(brief: Brief, built: Muster, unit: Unit) -> str:
    """What one more of this unit would break, in the battalia where it would break least."""
    if brief.banned(unit):
        return "You asked to do without it"
    battalias = len(built.force.battalias)
    positions = range(0, battalias, ceil(battalias / _MOST_TRIES))
    errors = min((with_more(built, position, unit).errors for position in positions), key=len)
    broken = [error.limit for error in errors if isinstance(error, BrokenLimit)]
    rules = dict.fromkeys(demand(limit, brief.army.rule_set.words) for limit in broken)
    return "; ".join(rules)
