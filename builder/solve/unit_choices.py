"""The units that a search offers to one battalia, with their costs."""

from collections.abc import Iterator

from ..model.arms import Arm
from ..model.units import Unit
from . import taste
from .drafts import Draft
from .loadouts import loadouts
from .reach import Reach
from .sketch import Sketch

# How many options a unit is offered with at once. Each one more makes the program much larger.
_MOST_OPTIONS = {Reach.NEAR: 1, Reach.WIDE: 2, Reach.COLLECTION: 2, Reach.ALL: None}


class UnitChoices:
    def __init__(self, sketch: Sketch, reach: Reach, draft: Draft) -> None:
        self.brief = sketch.brief
        self.staff = sketch.staff
        self.reach = reach
        self.draft = draft
        # Units of the other arm that the sketch put with it.
        self._attached_ids: set[str] = set()
        if not draft.kept:
            self._attached_ids = {unit.id for unit in draft.units if not draft.suits(unit)}
        # The list's units that it may hold without straying from the sketch.
        self._usual = {self.brief.army.units.by_id[unit_id] for unit_id in self._attached_ids}
        if draft.pattern:
            self._usual.update(draft.pattern.core, draft.pattern.extras)
        if draft.arm == Arm.FOOT:
            self._usual.update(sketch.guns)
        # What the sketch lacks of its backbone may join any new battalia of that arm.
        self._lacking = {} if draft.kept else sketch.backbone_lacking()

    def loadouts_with_costs(self) -> Iterator[tuple[Unit, float]]:
        for unit in self.brief.army.units:
            if self.reach is Reach.NEAR and not self._is_at_hand(unit):
                continue
            for loadout in loadouts(unit, _MOST_OPTIONS[self.reach]):
                if self._is_offered(unit, loadout):
                    yield loadout, self._cost(unit, loadout)

    def _belongs(self, unit: Unit) -> bool:
        return self.draft.suits(unit) or unit.id in self._attached_ids

    def _is_at_hand(self, unit: Unit) -> bool:
        return self._belongs(unit) and self.staff.provides(unit.needs)

    def _is_padding(self, loadout: Unit) -> bool:
        return taste.avoided(self.brief, loadout, owned_is_welcome=self.reach is Reach.COLLECTION)

    def _is_asked_for(self, unit: Unit, loadout: Unit) -> bool:
        """Whether it is the plainest way to meet a demand."""
        if loadout.taken and self.brief.demanded(unit):
            return False
        return self.brief.demanded(loadout)

    def _is_offered(self, unit: Unit, loadout: Unit) -> bool:
        if self.reach is Reach.ALL:
            return True
        if self.brief.banned(loadout):
            return False
        if self._is_asked_for(unit, loadout):
            return True
        return self._is_within_reach(unit) and not self._is_padding(loadout)

    def _is_within_reach(self, unit: Unit) -> bool:
        if self.reach is Reach.NEAR:
            return unit in self._usual or unit in self._lacking
        if self.reach is Reach.WIDE and self.draft.arm == Arm.HORSE:
            # Points are better left unspent than spent on foot or a gun among the horse.
            return self._belongs(unit)
        return True

    def _cost(self, unit: Unit, loadout: Unit) -> float:
        cost = 0
        if loadout not in self.draft.units:
            cost += taste.options_cost(loadout)
        if unit not in self._usual:
            cost += taste.UNIT_OUT_OF_PATTERN if self._belongs(unit) else taste.UNIT_OF_OTHER_ARM
        if self._is_padding(loadout):
            cost += taste.AVOIDED
        return cost
