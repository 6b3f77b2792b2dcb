"""A search: the forces around a sketch, laid out so that straying from it has a cost."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from ..model.force_size import MOST_ALIKE
from ..model.limits import Limit
from ..model.units import Unit
from . import shape, taste
from .backbone import with_their_men
from .command_choices import CommandChoices
from .drafts import Draft, battalias_demanded, number_of_entry, spare_drafts
from .keeping import count_changes
from .layout import Layout, Slot
from .reach import Reach
from .rows import hold_to
from .sketch import Sketch
from .sums import Solution, Sum
from .unit_choices import UnitChoices

# The most units that a force file takes on one line, and so in a battalia that the solver makes.
LARGEST_BATTALIA = MOST_ALIKE


class Search:
    def __init__(
        self, sketch: Sketch, drafts: Sequence[Draft], reach: Reach, limits: Sequence[Limit]
    ) -> None:
        """The force may have a battalia for each of the drafts."""
        self.brief = sketch.brief
        self.sketch = sketch
        self.reach = reach
        self._command = CommandChoices(sketch, reach)
        self.layout = Layout(self.brief.army, self._command.generals(), limits)
        self.program = self.layout.program

        self.drafts = {self._add_slot(draft): draft for draft in drafts}
        self._kept = {slot: draft.kept for slot, draft in self.drafts.items() if draft.kept}
        for slot, draft in self.drafts.items():
            self._offer_units(slot, draft)
        self.layout.close()

        self._use_spares_in_order()
        for limit in limits:
            self._hold_to(limit)
        self.changes = self._limit_changes()  # how many things in the kept force change

    def _add_slot(self, draft: Draft) -> Slot:
        command, program = self._command, self.program
        commanders = command.commanders(draft)
        options = command.options(draft, commanders)
        slot = self.layout.add_slot(
            commanders, command.general_cost(draft), options, self._most_units(draft)
        )
        if draft.kept or (draft.units and self.reach is Reach.NEAR):
            program.require({slot.raised: 1}, least=1)
        if not draft.units:
            program.charge({slot.raised: taste.BATTALIA_ADDED})
        for option, taken in slot.options.items():
            program.charge({taken: taste.OPTION_ADDED})
            if draft.kept and option in draft.kept.options:
                program.require({taken: 1}, least=1)
        return slot

    def _most_units(self, draft: Draft) -> int:
        if self.reach is Reach.ALL:
            return max(LARGEST_BATTALIA, draft.size)
        if draft.kept:
            # However large the player made it, it may gain a unit.
            return max(self.sketch.size.most, draft.size + 1)
        return max(self.sketch.size.most, draft.size)

    def _keep_units(self, slot: Slot, draft: Draft) -> Counter[Unit]:
        """Fix the player's own units in the slot, as its first offers, and return them."""
        kept: Counter[Unit] = Counter()
        if not draft.kept:
            return kept
        for fielded in draft.kept.units:
            if not fielded.included:
                held = self.layout.offer(slot, fielded.chosen, fielded.number)
                self.program.require_exactly(held, fielded.number)
                kept[fielded.chosen] += fielded.number
        return kept

    def _offer_units(self, slot: Slot, draft: Draft) -> None:
        """Offer it units, and charge for each by which it differs from the draft."""
        program = self.program
        sketched = draft.units - self._keep_units(slot, draft)
        held_by_entry: dict[str, dict[int, float]] = {}
        for loadout, cost in UnitChoices(self.sketch, self.reach, draft).loadouts_with_costs():
            held = self.layout.offer(slot, loadout, cost=cost)
            held_by_entry.setdefault(loadout.id, {}).update(held)
            if loadout.taken and sketched[loadout]:
                program.charge_distance(held, sketched[loadout], taste.OPTION_MISSED)
        for unit_id, held in held_by_entry.items():
            target = number_of_entry(sketched.items(), unit_id)
            if target:
                program.charge_distance(held, target, taste.UNIT_MOVED)
            elif draft.units:
                program.charge(held, taste.UNIT_MOVED)

    def _use_spares_in_order(self) -> None:
        """Spare battalias of one arm are alike, so this loses nothing and saves the solver work."""
        spares = [slot for slot, draft in self.drafts.items() if draft.is_spare]
        for first, second in pairwise(spares):
            if self.drafts[first].arm == self.drafts[second].arm:
                self.program.require({first.raised: 1, second.raised: -1}, least=0)

    def _hold_to(self, limit: Limit) -> None:
        slots = None
        if his_battalia := self.brief.named_men.get(limit):
            slots = [slot for slot, battalia in self._kept.items() if battalia is his_battalia]
        penalty = taste.ADVICE_IGNORED if limit.advice else None
        hold_to(self.layout, limit, self.brief.points, penalty, slots)

    def _limit_changes(self) -> Sum:
        if not self.brief.kept:
            return {}
        changes = count_changes(self.layout, self.brief.kept, self._kept)
        self.program.require(changes, most=self.brief.leeway)
        return changes

    def hold_to_shape(self, strictly: bool) -> None:
        """Hold it to the builder's own limits or, if not strictly, charge for breaking them.

        What the player has already chosen is never refused for its shape.
        """
        brief, layout = self.brief, self.layout
        penalty = None if strictly else taste.SHAPE_BROKEN
        new_slots = [slot for slot in layout.slots if slot not in self._kept]
        for limit in shape.battalia_shape(brief, self.sketch.size):
            hold_to(layout, limit, brief.points, penalty, new_slots)
            hold_to(layout, limit, brief.points, taste.SHAPE_BROKEN, self._kept)
        for limit in shape.own_commanders(brief.army):
            hold_to(layout, limit, brief.points, taste.AVOIDED, new_slots)
        for limit in shape.both_arms(brief):
            hold_to(layout, limit, brief.points, taste.SHAPE_BROKEN if brief.kept else penalty)
        if self.reach is not Reach.COLLECTION:
            self._charge_for_quotas(strictly)

    def backbone_missed(self, solution: Solution) -> int:
        """By how many units the force falls short of its backbone."""
        fielded = [(piece, solution.values[variable]) for piece, variable in self.layout.terms]
        return sum(need.lacking([fielded]) for need in self.sketch.needs)

    def _charge_for_quotas(self, is_full: bool) -> None:
        """A force that cannot spend its points has all the auxiliaries that it can get."""
        sketch, points = self.sketch, self.brief.points
        backbone = [need.limit for need in sketch.needs]
        for limit in (*backbone, *with_their_men(sketch.needs, sketch.staff)):
            hold_to(self.layout, limit, points, taste.BACKBONE_MISSED)
        if is_full:
            for limit in sketch.auxiliary_limits:
                hold_to(self.layout, limit, points, taste.AUXILIARY_TOO_MANY)


def widest_search(sketch: Sketch, limits: Sequence[Limit]) -> Search:
    """Every force that these limits allow."""
    brief = sketch.brief
    spares = spare_drafts(brief.army, foot=battalias_demanded(limits, brief.points), horse=0)
    return Search(sketch, sketch.kept_drafts() + spares, Reach.ALL, limits)
