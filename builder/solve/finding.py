"""Finding the force to build: near a sketch if one is there, and otherwise further off."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from math import ceil, inf
from random import Random
from typing import NamedTuple

from ..model.arms import Arm
from ..model.units import Unit
from . import taste
from .blame import why_no_force
from .brief import Brief
from .clock import OutOfTimeError
from .drafts import points_of, spare_drafts
from .drawing import draw_sketch
from .reach import Reach
from .search import Search, widest_search
from .sizes import has_many_battalias, refuse_many_thin_battalias
from .sketch import Sketch
from .sums import Solution, Sum

# How many sketches to try, before looking further than their patterns.
_SKETCHES = 4

# A force of more battalias than this is too slow to find again for the sake of its backbone.
_MOST_BATTALIAS_TO_REDRAW = 20

# A force is full if it leaves no more than one point in so many unspent.
_POINTS_FOR_EACH_UNSPENT = 100

# A collection is given a spare battalia for each so many of its units,
_OWNED_UNITS_A_BATTALIA = 8
# but no more than the points could pay for, at this price for a small one.
_POINTS_A_SMALL_BATTALIA = 120

# In an ordinary force, at the least. The rest is in commanders and options.
_SHARE_OF_POINTS_IN_UNITS = 0.75

# With a collection, any arrangement will do that is within a misplaced unit of the best.
_COLLECTION_TOLERANCE = taste.UNIT_OF_OTHER_ARM - 1


class Found(NamedTuple):
    search: Search
    solution: Solution

    @property
    def backbone_missed(self) -> int:
        return self.search.backbone_missed(self.solution)


def most_unspent(points: int) -> int:
    """The most points that a full force leaves unspent."""
    return points // _POINTS_FOR_EACH_UNSPENT


def find_force(brief: Brief) -> Found:
    dice = Random(brief.seed)
    for _ in range(_SKETCHES):
        sketch = draw_sketch(brief, dice)
        if found := _full_force(Search(sketch, sketch.drafts, Reach.NEAR, brief.limits)):
            return _truest_to_backbone(found, dice)
        if brief.follows_quotas and has_many_battalias(brief):
            # Cheaper troops than the backbone may yet fill them all.
            return find_force(replace(brief, follows_quotas=False))
        refuse_many_thin_battalias(sketch)

    widest = widest_search(sketch, brief.binding)
    if anything_legal := widest.program.any_solution():
        return _further_afield(sketch, last_resort=Found(widest, anything_legal))
    if brief.kept and not brief.leeway:
        leeway = _least_leeway(brief)
        if leeway:
            return find_force(replace(brief, leeway=leeway))
    raise why_no_force(sketch)


def _truest_to_backbone(found: Found, dice: Random) -> Found:
    """This force or, if it is short of its backbone, the best of those near further sketches."""
    brief = found.search.brief
    if len(found.search.drafts) > _MOST_BATTALIAS_TO_REDRAW:
        return found
    with suppress(OutOfTimeError):
        for _ in range(_SKETCHES):
            if not found.backbone_missed:
                break
            sketch = draw_sketch(brief, dice)
            other = _full_force(Search(sketch, sketch.drafts, Reach.NEAR, brief.limits))
            if other and other.backbone_missed < found.backbone_missed:
                found = other
    return found


def _is_collection_small(brief: Brief) -> bool:
    """So that as much of it as can be is fielded, whatever the force's shape."""
    if brief.owned is None:
        return False
    worth = points_of(brief.owned.items())
    if brief.shares_collection:
        # What a well-shaped force leaves out is not wasted.
        return worth < brief.points * _SHARE_OF_POINTS_IN_UNITS
    return worth < brief.points


def _full_force(search: Search) -> Found | None:
    """The best force that has a good shape and spends nearly all the points."""
    brief = search.brief
    if _is_collection_small(brief):
        return None
    search.hold_to_shape(strictly=True)
    return _spend(search, most_unspent(brief.points), taste.POINT_UNSPENT)


def _short_force(search: Search) -> Found | None:
    """The best force of any shape, which spends as many points as it decently can."""
    search.hold_to_shape(strictly=False)
    return _spend(search, search.brief.points, taste.POINT_UNSPENT_IN_SHORT_FORCE)


def _spend(search: Search, most_left: int, cost_of_a_point_left: int) -> Found | None:
    program = search.program
    unspent = program.variable(most_left, cost_of_a_point_left)
    program.require_exactly({**search.layout.points, unspent: 1}, search.brief.points)
    battalias = max(taste.FEWEST_BATTALIAS_FOR_TOLERANCE, len(search.sketch.drafts))
    solution = program.solve(tolerance=taste.TOLERANCE * battalias)
    return Found(search, solution) if solution else None


def _further_afield(sketch: Sketch, last_resort: Found) -> Found:
    """A good force where none lies near the sketch."""
    brief = sketch.brief
    spares = max(1, brief.battalias_allowed.fewest - len(sketch.drafts))
    drafts = sketch.drafts + spare_drafts(brief.army, foot=spares, horse=spares)
    if found := _full_force(Search(sketch, drafts, Reach.WIDE, brief.limits)):
        return found
    if brief.owned is not None:
        return _most_of_collection(sketch, brief.owned) or last_resort
    for reach in (Reach.WIDE, Reach.ALL):
        if found := _short_force(Search(sketch, drafts, reach, brief.limits)):
            return found
    return Found(last_resort.search, last_resort.solution._replace(proved_best=False))


def _least_leeway(brief: Brief) -> int:
    """How few things in the kept force must change for it to be legal and meet the requests."""
    unbound = replace(brief, leeway=inf)
    sketch = draw_sketch(unbound, Random(brief.seed))
    search = widest_search(sketch, unbound.binding)
    fewest = search.program.solve(search.changes)
    if not fewest:
        raise why_no_force(sketch)
    if not fewest.proved_best:
        raise OutOfTimeError
    return fewest.of(search.changes)


def _battalias_to_hold(brief: Brief, owned: Mapping[Unit, int], *arms: Arm) -> int:
    """Enough spare battalias to field all that the player owns of these arms."""
    units = {unit: number for unit, number in owned.items() if unit.arm in arms and number}
    enough = 0
    if units:
        guns = sum(number for unit, number in units.items() if unit.arm == Arm.ORDNANCE)
        # A limit may keep each kind of unit, or each gun, in a battalia apart from the first.
        apart = max(len(units), guns) - 1
        enough = ceil(sum(units.values()) / _OWNED_UNITS_A_BATTALIA) + apart
    affordable = ceil(brief.points / _POINTS_A_SMALL_BATTALIA)
    return max(min(enough, affordable), brief.battalias_allowed.fewest)


def _reward_for_fielding(search: Search) -> Sum:
    """A cost that falls by the list price of each unit fielded. A free unit counts for a point."""
    listed = search.brief.army.units.by_id
    reward: dict[int, float] = {}
    for slot in search.layout.slots:
        for unit, variable in slot.unit_terms:
            reward[variable] = -(listed[unit.id].points or 1)
    return reward


def _most_of_collection(sketch: Sketch, owned: Mapping[Unit, int]) -> Found | None:
    """First the most that can be fielded; then the best-looking force that fields so much."""
    brief = sketch.brief
    spares = spare_drafts(
        brief.army,
        foot=_battalias_to_hold(brief, owned, Arm.FOOT, Arm.ORDNANCE),
        horse=_battalias_to_hold(brief, owned, Arm.HORSE),
    )
    search = Search(sketch, sketch.kept_drafts() + spares, Reach.COLLECTION, brief.limits)
    reward = _reward_for_fielding(search)
    fullest = search.program.solve(reward)
    if not fullest:
        return None
    try:
        search.program.require(reward, most=fullest.of(reward))
        search.hold_to_shape(strictly=False)
        best = search.program.solve(tolerance=_COLLECTION_TOLERANCE) or fullest
    except OutOfTimeError:
        return Found(search, fullest._replace(proved_best=False))
    return Found(search, best._replace(proved_best=best.proved_best and fullest.proved_best))
