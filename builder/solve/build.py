"""Building a force: sketch one as a player would, then solve for the nearest that is legal and spends the points."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from math import ceil, inf
from random import Random
from typing import NamedTuple

from ..model.force import Battalia, Force
from ..model.limits import Limit
from ..model.units import Unit
from ..muster import Muster
from . import taste
from .brief import Brief
from .changes import command_changes
from .clock import SECONDS_A_JOB, OutOfTimeError, within
from .conflict import ConflictError, minimal_conflict, refuse_the_unmendable
from .layout import Slot
from .naming import battalia_names
from .program import Solution, Sum
from .regiments import RegimentPicker
from .search import Reach, Search, battalias_demanded, spare_drafts
from .sizes import (
    refuse_many_thin_battalias,
    refuse_too_large_to_change,
    refuse_too_many_battalias,
    refuse_what_no_file_holds,
)
from .sketch import Draft, Sketch
from .writing import commander_appointment, entry_for, general_appointment, merged, proved_legal

SKETCHES = 4


class Built(NamedTuple):
    muster: Muster
    changes: list[str]  # to what was in the kept force
    proved_best: bool


def _spend(search: Search, must_fill: bool) -> Solution | None:
    """The best force that spends 99% of the points or, if it need not, as many as it decently can."""
    program, points = search.layout.program, search.brief.points
    search.shape(None if must_fill else taste.SHAPE_BROKEN)
    unspent = program.variable(points // 100 if must_fill else points, 1 if must_fill else 5)
    program.require({**search.layout.points, unspent: 1}, points, points)
    return program.solve(tolerance=taste.TOLERANCE * max(2, len(search.sketch.drafts)))


def _kept(sketch: Sketch) -> list[Draft]:
    return [draft for draft in sketch.drafts if draft.kept]


def _widest(brief: Brief, sketch: Sketch, limits: Sequence[Limit]) -> Search:
    """Every force that these limits allow."""
    spares = spare_drafts(brief, 0, battalias_demanded(limits, brief.points))
    return Search(brief, sketch, _kept(sketch) + spares, Reach.ALL, limits)


def _keeping(brief: Brief) -> str:
    """The kept force, as one side of a conflict."""
    if not brief.kept:
        return ""
    if brief.kept.legal:
        return "You asked to keep all that is in the force"
    return "You asked to keep all that is in the force (`battalia fix` can mend it first)"


def _conflict(brief: Brief, sketch: Sketch) -> ConflictError:
    def satisfiable(limits: Sequence[Limit]) -> bool:
        return bool(_widest(brief, sketch, limits).layout.program.solve({}))

    given = _keeping(brief)
    # A fault such as a man in a post that he cannot hold is best told as `check` tells it.
    if brief.kept and not satisfiable(list(brief.named_men)):
        return ConflictError(brief.army, [], given, "\n".join(map(str, brief.kept.errors)))
    guilty = minimal_conflict(brief.binding, satisfiable)
    hint = ""
    if any(limit.id == "points" for limit in guilty):
        with suppress(OutOfTimeError):
            layout = _widest(
                brief, sketch, [limit for limit in brief.binding if limit.id != "points"]
            ).layout
            cheapest = layout.program.solve(layout.points)
            if cheapest and cheapest.proved_best:
                hint = f"The cheapest force that meets the rest costs {cheapest.of(layout.points)} points."
    return ConflictError(brief.army, guilty, given, hint)


def _least_leeway(brief: Brief) -> int:
    """How few things in the kept force must change for it to be legal and meet the requests."""
    free = replace(brief, leeway=inf)
    sketch = Sketch(free, Random(brief.seed))
    search = _widest(free, sketch, free.binding)
    fewest = search.layout.program.solve(search.changes)
    if not fewest:
        raise _conflict(free, sketch)
    if not fewest.proved_best:
        raise OutOfTimeError
    return fewest.of(search.changes)


def _most_of_collection(
    brief: Brief, sketch: Sketch, owned: dict[Unit, int]
) -> tuple[Search, Solution] | None:
    """First the most that can be fielded, by list price; then the best-looking force that fields so much."""
    numbers = []
    for arms in (("horse",), ("foot", "ordnance")):
        mine = {unit: number for unit, number in owned.items() if unit.arm in arms and number}
        guns = sum(number for unit, number in mine.items() if unit.arm == "ordnance")
        enough = ceil(sum(mine.values()) / 8) + max(len(mine), guns) - bool(mine)
        numbers.append(
            max(min(enough, ceil(brief.points / 120)), brief.bounds("army", "battalias", 1, 1)[0])
        )
    search = Search(
        brief, sketch, _kept(sketch) + spare_drafts(brief, *numbers), Reach.COLLECTION, brief.limits
    )
    program, units = search.layout.program, brief.army.units.by_id
    worth: Sum = {
        v: -(units[unit.id].points or 1)
        for slot in search.layout.slots
        for unit, v in slot.unit_terms
    }
    most = program.solve(worth)
    if not most:
        return None
    try:
        program.require(worth, most=most.of(worth))
        search.shape(taste.SHAPE_BROKEN)
        best = program.solve(tolerance=taste.UNIT_OF_OTHER_ARM - 1) or most
    except OutOfTimeError:
        best = most._replace(proved_best=False)
    return search, best._replace(proved_best=best.proved_best and most.proved_best)


def _solved(brief: Brief) -> tuple[Search, Solution]:
    dice = Random(brief.seed)
    owned = brief.owned
    plenty = (
        owned is None or sum(unit.points * number for unit, number in owned.items()) >= brief.points
    )
    for _ in range(SKETCHES):
        sketch = Sketch(brief, dice)
        search = Search(brief, sketch, sketch.drafts, Reach.NEAR, brief.limits)
        if plenty and (solution := _spend(search, must_fill=True)):
            return search, solution
        refuse_many_thin_battalias(sketch)
    widest = _widest(brief, sketch, brief.binding)
    if anything_legal := widest.layout.program.solve({}):
        return _further_afield(sketch, (widest, anything_legal), plenty)
    if brief.kept and not brief.leeway and (leeway := _least_leeway(brief)):
        return _solved(replace(brief, leeway=leeway))
    raise _conflict(brief, sketch)


def _further_afield(
    sketch: Sketch, fallback: tuple[Search, Solution], plenty: bool
) -> tuple[Search, Solution]:
    """A good force where none lies near the sketch."""
    brief = sketch.brief
    spares = max(1, brief.bounds("army", "battalias", 1, 1)[0] - len(sketch.drafts))
    drafts = sketch.drafts + spare_drafts(brief, spares, spares)
    search = Search(brief, sketch, drafts, Reach.WIDE, brief.limits)
    if plenty and (solution := _spend(search, must_fill=True)):
        return search, solution
    if brief.owned is not None:
        return _most_of_collection(brief, sketch, dict(brief.owned)) or fallback
    for reach in (Reach.WIDE, Reach.ALL):
        search = Search(brief, sketch, drafts, reach, brief.limits)
        if solution := _spend(search, must_fill=False):
            return search, solution
    return fallback[0], fallback[1]._replace(proved_best=False)


def _battalia(search: Search, slot: Slot, solution: Solution) -> Battalia:
    army, kept = search.brief.army, search.drafts[slot].kept
    written = kept.written if kept else Battalia()
    holding = [(offer.chosen, solution.of(offer.total)) for offer in slot.offers]
    # The player's own entries were offered first.
    own = [(unit, entry) for (unit, _), entry in zip(holding, written.units, strict=False)]
    added = [
        (unit, entry_for(unit, number))
        for (unit, number), offer in list(zip(holding, slot.offers, strict=True))[len(own) :]
        if number and not offer.included
    ]
    holding = [each for each, offer in zip(holding, slot.offers, strict=True) if not offer.included]
    draft = search.drafts[slot]
    core = {unit.id for unit in draft.pattern.core} if draft.pattern else set()
    added.sort(
        key=lambda each: (
            each[0].arm == "ordnance",
            each[0].arm != draft.arm,
            each[0].id not in core,
        )
    )
    options = [
        each.id for each in slot.chosen_options(solution) if not (kept and each in kept.options)
    ]
    return written._replace(
        commander=commander_appointment(
            army, slot.leader(solution), holding, kept.leader if kept else None
        ),
        options=(*written.options, *options),
        units=merged(own + added),
    )


def _kind(search: Search, slot: Slot, solution: Solution) -> tuple[str, str]:
    """The battalia's arm, and the pattern that most of it belongs to."""
    numbers = [(offer.chosen, solution.of(offer.total)) for offer in slot.offers]
    arm = (
        "horse"
        if sum(number if unit.arm == "horse" else -number for unit, number in numbers) > 0
        else "foot"
    )
    patterns = [
        each for each in (search.drafts[slot].pattern, *search.brief.army.doctrine.patterns) if each
    ]
    for pattern in (each for each in patterns if each.arm == arm):
        core = {unit.id for unit in pattern.core}
        of_pattern = [
            number if unit.id in core else -number
            for unit, number in numbers
            if unit.arm != "ordnance"
        ]
        if sum(of_pattern) >= 0 and any(
            number for unit, number in numbers if unit.id == next(iter(pattern.core)).id
        ):
            return arm, pattern.name
    return arm, arm.title()


def _battalias(search: Search, solution: Solution) -> list[Battalia]:
    """The kept battalias, then the new ones with names and colours."""
    brief, army = search.brief, search.brief.army
    slots = [slot for slot in search.layout.slots if solution.values[slot.active]]
    new = [slot for slot in slots if not search.drafts[slot].kept]
    new.sort(
        key=lambda slot: (
            search.drafts[slot].arm,
            -solution.of({v: unit.points for unit, v in slot.unit_terms}),
        )
    )
    battalias = [_battalia(search, slot, solution) for slot in slots if slot not in new]
    taken = {each.name or "" for each in battalias}
    names = battalia_names(
        [_kind(search, slot, solution) for slot in new], taken, army.rule_set.words["battalia"]
    )
    picker = RegimentPicker(army, battalias, Random(brief.seed))
    for slot, name in zip(new, names, strict=True):
        battalias.append(picker.issue(_battalia(search, slot, solution)._replace(name=name)))
    return battalias


def build(brief: Brief) -> Built:
    army, kept = brief.army, brief.kept
    refuse_the_unmendable(army, kept)
    refuse_too_many_battalias(brief)
    if kept:
        refuse_too_large_to_change(kept)
    with within(SECONDS_A_JOB):
        search, solution = _solved(brief)
    battalias = _battalias(search, solution)
    force = replace(
        kept.force
        if kept
        else Force(
            brief.list_path or army.id,
            (),
            name=army.name,
            variant=army.variant.id if army.variant else None,
        ),
        points=brief.points,
        general=general_appointment(search.layout.general(solution), army, kept, battalias),
        battalias=tuple(battalias),
    )
    refuse_what_no_file_holds(force)
    after = proved_legal(force, army)
    changes = (
        command_changes(kept, after, list(zip(kept.battalias, after.battalias, strict=False)))
        if kept
        else []
    )
    return Built(after, changes, solution.proved_best)
