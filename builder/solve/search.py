"""A layout around a sketch: how far the solver may stray from it, and at what cost."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from itertools import pairwise
from math import ceil

from ..files.forces.force_file import MOST_ALIKE
from ..model.commanders import BattaliaOption, Commander
from ..model.limits import Limit
from ..model.units import Unit
from . import taste
from .brief import Brief
from .keeping import count_changes
from .layout import Layout, Slot
from .loadouts import loadouts
from .program import Sum, added
from .rows import hold_to
from .sketch import Draft, Sketch

# The most units that a force file takes on one line, and so in a battalia that the solver makes.
LARGEST_BATTALIA = MOST_ALIKE


class Reach(Enum):
    NEAR = "each battalia keeps to its pattern"
    WIDE = "any unit that is not padding"
    COLLECTION = "any unit that the player owns, at the size that he owns it"
    ALL = "anything legal"


def spare_drafts(brief: Brief, horse: int, foot: int) -> list[Draft]:
    return [
        Draft(arm, None, brief.army.own(arm))
        for arm, number in (("foot", foot), ("horse", horse))
        for _ in range(number)
    ]


def battalias_demanded(limits: Iterable[Limit], points: int) -> int:
    """Enough spare battalias to meet every army-wide minimum, even at one unit to a battalia."""
    minimums = [
        each
        for each in limits
        if (each.side, each.scope) == ("min", "army") and not (each.advice or each.when)
    ]
    plain = [each for each in minimums if not (each.per or each.persona)]
    needs = (
        each.coefficients(points)[2]
        if each.measure in ("units", "battalias")
        else ceil(points / 200)
        for each in plain
    )
    return min(1 + sum(needs), 200)


class Search:
    def __init__(
        self,
        brief: Brief,
        sketch: Sketch,
        drafts: Sequence[Draft],
        reach: Reach,
        limits: Sequence[Limit],
    ) -> None:
        self.brief, self.sketch, self.reach = brief, sketch, reach
        self.layout = layout = Layout(brief.army, self._generals(), limits)
        self.drafts = {self._slot(draft): draft for draft in drafts}
        for slot, draft in self.drafts.items():
            self._offer_units(slot, draft)
        layout.close()
        self._use_spares_in_order()
        for limit in limits:
            self._hold_to(limit)
        self.changes: Sum = {}
        if brief.kept:
            kept = {slot: draft.kept for slot, draft in self.drafts.items() if draft.kept}
            self.changes = count_changes(layout, brief.kept, kept)
            layout.program.require(self.changes, most=brief.leeway)

    def _use_spares_in_order(self) -> None:
        """Spare battalias of one arm are alike, so this loses nothing and spares the solver."""
        spares = [slot for slot, draft in self.drafts.items() if not (draft.units or draft.kept)]
        for first, second in pairwise(spares):
            if self.drafts[first].arm == self.drafts[second].arm:
                self.layout.program.require({first.active: 1, second.active: -1}, least=0)

    def _hold_to(self, limit: Limit) -> None:
        slots = None
        if battalia := self.brief.named_men.get(limit):
            slots = [slot for slot, draft in self.drafts.items() if draft.kept is battalia]
        hold_to(
            self.layout,
            limit,
            self.brief.points,
            taste.ADVICE_IGNORED if limit.advice else None,
            slots,
        )

    def _generals(self) -> dict[Commander, float]:
        army = self.brief.army
        costs: dict[Commander, float] = {}
        if self.reach is not Reach.NEAR and (not self.brief.kept or self.brief.leeway):
            costs = {
                commander: self._stranger_cost(commander)
                for commander in (*army.commanders, *army.personae)
            }
        costs[self.sketch.staff.general] = 0
        return {
            commander: cost for commander, cost in costs.items() if "general" in commander.roles
        }

    def _stranger_cost(self, commander: Commander) -> float:
        own = any(commander is self.brief.army.own(role) for role in commander.roles)
        return taste.LEADER_CHANGED if own else taste.AVOIDED

    def _battalia_options(
        self, draft: Draft, commanders: Iterable[Commander]
    ) -> list[BattaliaOption]:
        """Near the sketch, a battalia is offered one option of each group, by the dice, besides any called for."""
        offered, staff = list(self.brief.army.battalia_options), self.sketch.staff
        if self.reach is not Reach.NEAR:
            return offered
        offered = [
            each
            for each in offered
            if each.needs in (None, *staff.personae) and not self.brief.banned(each)
        ]
        offered = [
            each
            for each in offered
            if not each.grants
            or any(grant.to.selects(unit) for grant in each.grants for unit in draft.units)
        ]
        imposed = {
            name for each in (*commanders, staff.general, draft.leader) for name in each.imposes
        }
        rolled = {
            each.group or each.id: each for each in self.sketch.dice.sample(offered, len(offered))
        }
        return [
            each
            for each in offered
            if each in rolled.values() or each.id in imposed or self.brief.demanded(each)
        ]

    def _commanders(self, draft: Draft) -> dict[Commander, float]:
        """Who may lead it besides the general, each with his cost."""
        kept = draft.kept
        in_post: dict[Commander, float] = {}
        if kept and not kept.leader.is_general and kept.leader.commander.arms:
            in_post[kept.leader.commander] = 0
        if kept and not self.brief.leeway:
            return in_post
        return self._candidates(draft) | in_post

    def _candidates(self, draft: Draft) -> dict[Commander, float]:
        army, staff = self.brief.army, self.sketch.staff
        commanders: dict[Commander, float] = {}
        if self.reach is not Reach.NEAR:
            commanders = {
                each: self._stranger_cost(each)
                for each in (*army.commanders, *army.personae)
                if each.arms
            }
        commanders.update(
            (each, -taste.LEADER_CHANGED) for each in staff.commanders if draft.arm in each.arms
        )
        commanders[army.own(draft.arm)] = 0
        commanders.update(
            (man, 0) for man in army.commanders if man.meant_for and draft.arm in man.arms
        )
        return commanders

    def _general_cost(self, draft: Draft) -> float | None:
        """What it costs for the general to lead it, if he may."""
        if draft.leader.post == "general":
            return 0
        if self.reach is Reach.NEAR and not self.sketch.staff.general_leads:
            return None
        return taste.LEADER_CHANGED

    def _size(self, draft: Draft) -> int:
        if self.reach is Reach.ALL:
            return max(LARGEST_BATTALIA, draft.units.total())
        return max(self.sketch.size[1], draft.units.total() + bool(draft.kept))

    def _slot(self, draft: Draft) -> Slot:
        kept, commanders = draft.kept, self._commanders(draft)
        options = self._battalia_options(draft, commanders)
        if kept:
            options = list(dict.fromkeys((*kept.options, *options)))
        slot = self.layout.add_slot(
            commanders, self._general_cost(draft), options, self._size(draft)
        )
        program = self.layout.program
        if kept or (draft.units and self.reach is Reach.NEAR):
            program.require({slot.active: 1}, least=1)
        program.charge({slot.active: 0 if draft.units else taste.BATTALIA_ADDED})
        for option, variable in slot.options.items():
            program.charge({variable: taste.OPTION_ADDED})
            if kept and option in kept.options:
                program.require({variable: 1}, least=1)
        return slot

    def _palette(self, draft: Draft) -> Iterator[tuple[Unit, float]]:
        """Each way of fielding a unit that the battalia may add, with its cost."""
        brief, near = self.brief, self.reach is Reach.NEAR
        usual = [*draft.pattern.core, *draft.pattern.extras] if draft.pattern else []
        attached = [
            unit.id
            for unit in draft.units
            if (unit.arm == "horse") != (draft.arm == "horse") and not draft.kept
        ]
        usual += [brief.army.units.by_id[each] for each in attached]
        usual += self.sketch.guns() if draft.arm == "foot" else []
        for unit in brief.army.units:
            at_home = (unit.arm == "horse") == (draft.arm == "horse") or unit.id in attached
            if near and not (at_home and unit.needs in (None, *self.sketch.staff.personae)):
                continue
            for way in loadouts(unit, {Reach.NEAR: 1, Reach.ALL: None}.get(self.reach, 2)):
                asked = brief.demanded(way) and not (way.taken and brief.demanded(unit))
                padding = taste.avoided(brief, way, owned_is_welcome=self.reach is Reach.COLLECTION)
                if self.reach is not Reach.ALL and (brief.banned(way) or (padding and not asked)):
                    continue
                if near and not (unit in usual or asked):
                    continue
                cost = 0 if way in draft.units else taste.options_cost(way)
                cost += (
                    0
                    if unit in usual
                    else taste.UNIT_OUT_OF_PATTERN
                    if at_home
                    else taste.UNIT_OF_OTHER_ARM
                )
                yield way, cost + (taste.AVOIDED if padding else 0)

    def _offer_units(self, slot: Slot, draft: Draft) -> None:
        layout, program = self.layout, self.layout.program
        planned = draft.units.copy()
        for each in draft.kept.units if draft.kept else ():
            if not each.included:
                program.require(
                    layout.offer(slot, each.chosen, each.number), each.number, each.number
                )
                planned -= Counter({each.chosen: each.number})
        by_entry: dict[str, list[tuple[float, Sum]]] = {}
        for way, cost in self._palette(draft):
            total = layout.offer(slot, way, cost=cost)
            by_entry.setdefault(way.id, []).append((1, total))
            if way.taken and planned[way]:
                program.charge_distance(
                    total, planned[way], taste.OPTION_MISSED, taste.OPTION_MISSED
                )
        for unit_id, totals in by_entry.items():
            target = sum(number for unit, number in planned.items() if unit.id == unit_id)
            if target:
                program.charge_distance(added(*totals), target, taste.UNIT_MOVED, taste.UNIT_MOVED)
            elif draft.units:
                program.charge(added(*totals), taste.UNIT_MOVED)

    def shape(self, penalty: float | None) -> None:
        """Hold it to the builder's own limits. What the player has already chosen is never refused for its shape."""
        brief, layout = self.brief, self.layout
        kept = [slot for slot, draft in self.drafts.items() if draft.kept]
        new = [slot for slot in layout.slots if slot not in kept]
        for limit in taste.battalia_shape(brief, self.sketch.size):
            hold_to(layout, limit, brief.points, penalty, new)
            hold_to(layout, limit, brief.points, taste.SHAPE_BROKEN, kept)
        for limit in taste.own_commanders(brief.army):
            hold_to(layout, limit, brief.points, taste.AVOIDED, new)
        for limit in taste.both_arms(brief):
            hold_to(layout, limit, brief.points, taste.SHAPE_BROKEN if brief.kept else penalty)
