"""Both sides of a game, from one collection: no model serves in the two at once."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from math import ceil, floor
from typing import NamedTuple

from ..files.forces.collection_file import SharedCollection
from ..loading import remuster
from ..model.limits import Measure
from ..model.problems import InvalidError, Problem, UserError
from ..model.units import Unit
from ..muster import Muster
from .brief import Brief
from .build import Built, build
from .clock import SECONDS_A_JOB, within
from .conflict import ConflictError
from .drafts import number_of_entry, points_of
from .shortfall import OtherSide, is_short, shortfall, units_fielded

# Sides are level if the weaker is short by no more than this part of the stronger's points.
_LEVEL_WITHIN = 0.05
_TRIES_TO_LEVEL = 3

# For each of one side's units, the other side's that is played with the same models.
_Twins = Mapping[Unit, Unit]


class TooLittleError(InvalidError):
    """A side's part of the collection makes no legal force."""


class BuiltSide(NamedTuple):
    brief: Brief  # whose collection is all that the other side leaves
    built: Built
    notes: list[str]


class _Game(NamedTuple):
    ours: Built
    theirs: Built

    @property
    def weaker(self) -> int:
        return min(side.muster.points for side in self)

    @property
    def stronger(self) -> int:
        return max(side.muster.points for side in self)

    @property
    def is_level(self) -> bool:
        return self.stronger - self.weaker <= self.stronger * _LEVEL_WITHIN


def build_both(
    brief: Brief, enemy: Brief, collection: SharedCollection
) -> tuple[BuiltSide, BuiltSide]:
    brief = replace(brief, owned=collection.owned, shares_collection=True)
    enemy = replace(enemy, owned=collection.enemy_owned, shares_collection=True)
    fullest = _divided(brief, enemy, collection)
    game = fullest if fullest.is_level else _levelled(fullest, brief, enemy, collection)

    ours, theirs = game
    first = _with_leavings(brief, theirs.muster, _enemys_twins(collection))
    second = _with_leavings(enemy, ours.muster, collection.twins)
    other = OtherSide(sets_the_level=game is not fullest)
    our_notes = list(shortfall(first, ours.muster, other))
    other = other._replace(told=collection.twins.values())
    their_notes = list(shortfall(second, theirs.muster, other))
    if not game.is_level:
        their_notes.append(_uneven(game))
    return BuiltSide(first, ours, our_notes), BuiltSide(second, theirs, their_notes)


def _enemys_twins(collection: SharedCollection) -> _Twins:
    return {theirs: ours for ours, theirs in collection.twins.items()}


def _divided(brief: Brief, enemy: Brief, collection: SharedCollection) -> _Game:
    """The first side builds from a fair share, and the second from the rest."""
    share = _fair_share(brief, enemy, collection)
    try:
        ours = _build_side(replace(brief, owned=share))
    except TooLittleError:
        share = collection.owned
        ours = _build_side(brief)
    theirs = _build_side(_with_leavings(enemy, ours.muster, collection.twins))

    first = _with_leavings(brief, theirs.muster, _enemys_twins(collection))
    if is_short(brief, ours.muster) and first.owned != share:
        ours = max(ours, _build_side(first), key=_worth_of_troops)
    return _Game(ours, theirs)


def _levelled(uneven: _Game, brief: Brief, enemy: Brief, collection: SharedCollection) -> _Game:
    """Both sides built to the points between them, if the weaker gains by it and they are level."""
    game = uneven
    with within(SECONDS_A_JOB), suppress(UserError):  # the uneven game is sound, and will do
        for _ in range(_TRIES_TO_LEVEL):
            points = (game.weaker + game.stronger) // 2
            lowered = replace(brief, points=points), replace(enemy, points=points)
            game = _divided(*lowered, collection)
            if game.is_level and game.weaker > uneven.weaker:
                return _Game(*(_with_limit(side, brief.points) for side in game))
    return uneven


def _with_limit(built: Built, points: int) -> Built:
    """A list may ask more of a larger game, and then the force keeps its lower limit."""
    muster = remuster(built.muster, replace(built.muster.force, points=points))
    return built._replace(muster=muster) if muster.legal else built


def _uneven(game: _Game) -> str:
    return (
        f"The sides are not level: {game.ours.muster.points:,} points against "
        f"{game.theirs.muster.points:,}. No level way to divide the collection was found. "
        f"For a closer game, lower the points limit to {game.weaker:,}."
    )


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
