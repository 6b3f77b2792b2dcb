"""A sketch: a player's first pencil draft of an army, which the solver then makes add up."""

from functools import cached_property
from random import Random

from ..model.arms import Arm
from ..model.units import Unit
from . import habits
from .backbone import auxiliary_limits, backbone_needs
from .brief import Brief
from .drafts import Draft, kept_draft
from .staff import Staff
from .taste import is_welcome, usable_patterns


class Sketch:
    """It starts with a staff and the kept battalias. `drawing.draw_sketch` fills in the rest."""

    def __init__(self, brief: Brief, dice: Random) -> None:
        self.brief = brief
        self.dice = dice
        self.staff = Staff(brief, dice)
        self.patterns = usable_patterns(brief)
        self.needs = backbone_needs(brief, self.staff)
        self.auxiliary_limits = auxiliary_limits(brief)
        self.size = brief.battalia_size(brief.army.doctrine.size)  # the units in a battalia
        self.drafts: list[Draft] = []
        if brief.kept:
            for battalia in brief.kept.battalias:
                self.drafts.append(kept_draft(brief.army, self.patterns, battalia))

    @property
    def points_for_battalias(self) -> int:
        return self.brief.points - self.staff.general.points

    @property
    def unspent(self) -> int:
        return self.points_for_battalias - sum(draft.points for draft in self.drafts)

    def backbone_lacking(self) -> dict[Unit, int]:
        """The units that its backbone is short of, each with how many would make that up."""
        holdings = [draft.holding for draft in self.drafts]
        lacking: dict[Unit, int] = {}
        for need in self.needs:
            if number := need.lacking(holdings):
                for unit in need.units:
                    lacking[unit] = max(number, lacking.get(unit, 0))
        return lacking

    def kept_drafts(self, arm: Arm | None = None) -> list[Draft]:
        """The player's own battalias: those of this arm, or all."""
        return [draft for draft in self.drafts if draft.kept and arm in (None, draft.arm)]

    @cached_property
    def guns(self) -> list[Unit]:
        """The ordnance that it may take."""
        ordnance = [unit for unit in self.brief.army.units if unit.arm == Arm.ORDNANCE]
        return [gun for gun in ordnance if is_welcome(self.brief, gun)]

    def core_units(self, arm: Arm) -> list[Unit]:
        """The units that this arm's patterns are made of, once for each pattern."""
        units: list[Unit] = []
        for pattern in self.patterns:
            if pattern.arm == arm:
                units += pattern.core
        return units

    def cheapest_unit_points(self, arm: Arm) -> int:
        return min((unit.points for unit in self.core_units(arm)), default=0)

    def smallest_battalia_points(self, arm: Arm) -> int:
        commander = self.brief.army.own(arm)
        return commander.points + self.size.fewest * self.cheapest_unit_points(arm)

    def points_for_other_backbone(self, draft: Draft) -> int:
        """The price of a further battalia of the draft's arm, if the backbone calls for one."""
        lacking = self.backbone_lacking()
        chiefs = [pattern.chief for pattern in self.patterns if pattern.arm == draft.arm]
        its_own = draft.pattern.core if draft.pattern else {}
        prices = [chief.points for chief in chiefs if chief in lacking and chief not in its_own]
        if not prices:
            return 0
        units = self.size.fewest + habits.UNITS_OF_SLACK
        return self.brief.army.own(draft.arm).points + units * min(prices)

    def roll_usual_points(self, arm: Arm) -> float:
        """What a battalia of this arm costs, at about the size that suits the game."""
        size = self._usual_size(arm) * self.dice.uniform(*habits.USUAL_SIZE_SWING)
        size = min(max(size, self.size.fewest), self.size.most)
        return self.battalia_points(arm, size)

    def battalia_points(self, arm: Arm, size: float) -> float:
        """What a battalia of so many of this arm's average units costs."""
        # Even an arm with no pattern has a price to divide by.
        prices = [unit.points for unit in self.core_units(arm)] or [1]
        return self.brief.army.own(arm).points + size * sum(prices) / len(prices)

    def _usual_size(self, arm: Arm) -> float:
        points = self.brief.points
        if arm == Arm.HORSE:
            size = habits.HORSE_UNITS_AT_FIRST + points / habits.POINTS_A_FURTHER_HORSE_UNIT
            return min(size, habits.MOST_USUAL_HORSE_UNITS)
        size = habits.FOOT_UNITS_AT_FIRST + points / habits.POINTS_A_FURTHER_FOOT_UNIT
        return min(size, habits.MOST_USUAL_FOOT_UNITS)
