"""Both sides of a game, from one collection: no model serves in the two at once."""

from collections.abc import Mapping
from dataclasses import replace
from math import ceil, floor
from typing import NamedTuple

from ..files.forces.collection_file import SharedCollection
from ..model.limits import Measure
from ..model.problems import InvalidError, Problem
from ..model.units import Unit
from ..muster import Muster
from .brief import Brief
from .build import Built, build
from .conflict import ConflictError
from .drafts import number_of_entry, points_of
from .finding import most_unspent
from .shortfall import units_fielded

# For each of one side's units, the other side's that is played with the same models.
_Twins = Mapping[Unit, Unit]


class TooLittleError(InvalidError):
    """A side's part of the collection makes no legal force."""


class BuiltSide(NamedTuple):
    brief: Brief  # whose collection is all that the other side leaves
    built: Built


def build_both(
    brief: Brief, enemy: Brief, collection: SharedCollection
) -> tuple[BuiltSide, BuiltSide]:
    """The first side builds from a fair share, and the second from the rest."""
    twins = collection.twins
    enemys_twins = {theirs: ours for ours, theirs in twins.items()}
    brief = replace(brief, owned=collection.owned, shares_collection=True)
    enemy = replace(enemy, owned=collection.enemy_owned, shares_collection=True)

    share = _fair_share(brief, enemy, collection)
    try:
        ours = _build_side(replace(brief, owned=share))
    except TooLittleError:
        share = collection.owned
        ours = _build_side(brief)
    theirs = _build_side(_with_leavings(enemy, ours.muster, twins))

    first = _with_leavings(brief, theirs.muster, enemys_twins)
    if _is_short(ours.muster, brief) and first.owned != share:
        ours = max(ours, _build_side(first), key=_worth_of_troops)
    second = _with_leavings(enemy, ours.muster, twins)
    return BuiltSide(first, ours), BuiltSide(second, theirs)


def _build_side(brief: Brief) -> Built:
    finding = f"The collection must serve both sides, and leaves too little for {brief.army.name}."
    remedy = "To give a side models of its own, build it by itself."
    too_little = Problem("collection-too-small", finding, remedy, subject=brief.army.id)
    if not any((brief.owned or {}).values()):
        raise TooLittleError(too_little)
    try:
        return build(brief)
    except ConflictError as error:
        if any(limit in brief.collection_limits for limit in error.limits):
            raise TooLittleError(*error.problems, too_little) from error
        raise


def _worth_of_troops(built: Built) -> int:
    """A further commander spends points, but takes nothing off the shelf."""
    return points_of(units_fielded(built.muster).items())


def _is_short(muster: Muster, brief: Brief) -> bool:
    return brief.points - muster.points > most_unspent(brief.points)


def _with_leavings(brief: Brief, other_side: Muster, twins: _Twins) -> Brief:
    """`twins` is by the other side's units."""
    left = dict(brief.owned or {})
    for unit, number in units_fielded(other_side).items():
        if unit in twins:
            left[twins[unit]] -= number
    return replace(brief, owned=left)


def _needed(brief: Brief, unit: Unit) -> int:
    """How many the side has already, or is bound to take."""
    kept = brief.kept.battalias if brief.kept else ()
    numbers = [sum(number_of_entry(battalia.troops, unit.id) for battalia in kept)]
    for limit in brief.demands:
        if limit.measure == Measure.UNITS and limit.count.selects(unit):
            numbers.append(limit.coefficients(brief.points).constant)
    return max(numbers)


def _even_part(collection: SharedCollection) -> float:
    """How much of the units that both can use would bring the first side level with the second."""
    owned, enemy_owned, twins, _ = collection
    contested = points_of((unit, owned[unit]) for unit in twins)
    if not contested:
        return 0
    ours_alone = points_of(owned.items()) - contested
    theirs_alone = points_of(item for item in enemy_owned.items() if item[0] not in twins.values())
    part = (contested + theirs_alone - ours_alone) / (2 * contested)
    return min(max(part, 0), 1)


def _fair_share(brief: Brief, enemy: Brief, collection: SharedCollection) -> dict[Unit, int]:
    """The first side's: the units that it alone can use, and a like part of every other kind."""
    share = dict(collection.owned)
    part = _even_part(collection)
    points_ahead = 0.0  # of its due, by the rounding so far
    for unit, twin in collection.twins.items():
        owned = collection.owned[unit]
        due = part * owned
        number = floor(due) if points_ahead > 0 else ceil(due)
        number = min(number, owned - _needed(enemy, twin))
        share[unit] = min(max(number, _needed(brief, unit)), owned)
        points_ahead += (share[unit] - due) * unit.points
    return share
