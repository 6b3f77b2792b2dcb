"""Drawing a sketch: sharing the points among the arms, and each arm's among its battalias.

The order in which the dice are thrown, here and in all that this calls, decides a seed's force.
"""

from math import ceil
from random import Random

from ..model.arms import Arm
from ..model.doctrine import Span
from . import habits
from .brief import Brief
from .drafts import Draft
from .raising import Raiser
from .sketch import Sketch


def draw_sketch(brief: Brief, dice: Random) -> Sketch:
    """An army by the list's doctrine and the dice. It need not be legal, nor add up."""
    sketch = Sketch(brief, dice)
    _Drawing(sketch).draw()
    return sketch


def _roll_horse_share(brief: Brief, dice: Random) -> float:
    """The part of the points that goes to horse, from 0 to 1."""
    usual = brief.army.doctrine.horse + habits.HORSE_BY_STYLE[brief.style]
    per_cent = usual + dice.uniform(-habits.HORSE_SWING, habits.HORSE_SWING)
    return min(max(per_cent, habits.LEAST_HORSE), habits.MOST_HORSE) / 100


class _Drawing:
    def __init__(self, sketch: Sketch) -> None:
        self.sketch = sketch
        self.brief = sketch.brief
        self.dice = sketch.dice
        self.raiser = Raiser(sketch)
        self.allowed = self.brief.battalias_allowed
        self.horse_share = _roll_horse_share(self.brief, self.dice)
        self.usual_points = {arm: sketch.roll_usual_points(arm) for arm in (Arm.HORSE, Arm.FOOT)}

    def draw(self) -> None:
        for draft in self.sketch.kept_drafts():
            self.raiser.add_wings(draft)
        usual_horse = max(self._usual_battalias(Arm.HORSE, self.horse_share), self._horse_wings())
        usual_total = usual_horse + self._usual_battalias(Arm.FOOT, 1 - self.horse_share)
        total = min(max(usual_total, self.allowed.fewest), self.allowed.most)
        if total < usual_total:
            self._allow_larger_battalias(usual_total, total)

        horse_budget = self._horse_budget(total)
        escorts = self._escorts(horse_budget)
        if not escorts:
            horse = max(round(total * usual_horse / usual_total), 1)
            self._raise_horse(min(horse, total - self._places_for_foot(total)), horse_budget)
        self._raise_foot(escorts)
        for _ in range(escorts):
            self.raiser.attach_horse()
        self._spend_the_rest()

    def _usual_battalias(self, arm: Arm, share: float) -> int:
        """How many the arm's share would pay for, if no limit bound their number."""
        return max(1, round(self.sketch.points_for_battalias * share / self.usual_points[arm]))

    def _horse_wings(self) -> int:
        """An army has horse on both its wings, if their share will pay for that."""
        sketch = self.sketch
        size = max(sketch.size.fewest, habits.FEWEST_IN_A_WING)
        both_wings = habits.WINGS_OF_HORSE * sketch.battalia_points(Arm.HORSE, size)
        is_army = self.brief.points >= habits.FEWEST_POINTS_FOR_BACKBONE
        budget = sketch.points_for_battalias * self.horse_share
        if is_army and budget >= habits.WORTH_BOTH_WINGS * both_wings:
            return habits.WINGS_OF_HORSE
        return 1

    def _allow_larger_battalias(self, usual_total: int, total: int) -> None:
        """Few battalias must be large ones."""
        usual = self.brief.army.doctrine.size
        needed = ceil(habits.ROOM_TO_SPARE * usual.most * usual_total / total)
        self.sketch.size = self.brief.battalia_size(Span(usual.fewest, max(usual.most, needed)))

    def _battalias_of_horse(self) -> int:
        return len([draft for draft in self.sketch.drafts if draft.arm == Arm.HORSE])

    def _kept_points(self, arm: Arm) -> int:
        return sum(draft.points for draft in self.sketch.kept_drafts(arm))

    def _horse_budget(self, total_battalias: int) -> float:
        """What to spend on horse, beyond those that the player has."""
        points: float = self.sketch.points_for_battalias
        if total_battalias != 1:
            points *= self.horse_share
        return points - self._kept_points(Arm.HORSE)

    def _places_for_foot(self, total_battalias: int) -> int:
        """How many of the battalias must be left for the foot."""
        kept = len(self.sketch.kept_drafts(Arm.FOOT))
        if total_battalias > 1 or self.horse_share < habits.MAJORITY:
            return max(kept, 1)
        return kept

    def _escorts(self, horse_budget: float) -> int:
        """How many units of horse ride with the foot. With none, the horse have battalias."""
        sketch = self.sketch
        has_both_arms = sketch.core_units(Arm.HORSE) and sketch.core_units(Arm.FOOT)
        if not has_both_arms or sketch.kept_drafts(Arm.HORSE) or self.allowed.fewest != 1:
            return 0
        too_few_for_a_battalia = (
            self.brief.points < habits.SMALL_GAME
            and self.horse_share < habits.ESCORT_SHARE
            and horse_budget < habits.ESCORT_BUDGET * sketch.smallest_battalia_points(Arm.HORSE)
        )
        if not too_few_for_a_battalia:
            return 0
        return max(1, round(horse_budget / sketch.cheapest_unit_points(Arm.HORSE)))

    def _raise_horse(self, battalias: int, budget: float) -> None:
        """The horse leave enough for one battalia of foot."""
        ceiling = self.sketch.unspent
        if not self.sketch.kept_drafts(Arm.FOOT):
            ceiling -= self.sketch.smallest_battalia_points(Arm.FOOT)
        self._raise_arm(Arm.HORSE, battalias, min(budget, ceiling), ceiling)

    def _raise_foot(self, escorts: int) -> None:
        """The foot and guns have all that is left, but for the price of the escorts."""
        sketch = self.sketch
        points = sketch.unspent + self._kept_points(Arm.FOOT)
        battalias = max(
            1, round(points / self.usual_points[Arm.FOOT] + habits.LEANING_TO_MORE_FOOT)
        )
        horse = self._battalias_of_horse()
        battalias = min(max(battalias, self.allowed.fewest - horse), self.allowed.most - horse)
        budget = sketch.unspent - escorts * sketch.cheapest_unit_points(Arm.HORSE)
        self._raise_arm(Arm.FOOT, battalias, budget, ceiling=budget, guns=self._roll_guns())

    def _roll_guns(self) -> int:
        brief, guns = self.brief, self.sketch.guns
        points = brief.points * brief.army.doctrine.ordnance / 100
        if brief.favours_firepower:
            points *= habits.FIREPOWER_GUN_POINTS
        points *= self.dice.uniform(*habits.GUN_POINTS_SWING)
        if not guns:
            return 0
        average_price = sum(gun.points for gun in guns) / len(guns)
        lacking = self.sketch.backbone_lacking()
        return max(round(points / average_price), *(lacking.get(gun, 0) for gun in guns))

    def _spend_the_rest(self) -> None:
        """Maximums or a collection may have cut an arm short; the other then takes up the rest."""
        for arm in (Arm.FOOT, Arm.HORSE):
            unspent = self.sketch.unspent
            affordable = int(unspent / self.usual_points[arm] + habits.LEANING_TO_SPEND_THE_REST)
            battalias = min(affordable, self.allowed.most - len(self.sketch.drafts))
            if battalias > 0:
                self._raise_arm(arm, battalias, unspent, ceiling=unspent, topping_up=True)

    def _raise_arm(
        self,
        arm: Arm,
        battalias: int,
        budget: float,
        ceiling: float,
        guns: int = 0,
        topping_up: bool = False,
    ) -> None:
        """Spend about the budget, and no more than the ceiling, on so many battalias.

        The player's own are among them, unless this is topping up an arm that is already raised.
        """
        sketch = self.sketch
        waiting = [] if topping_up else sketch.kept_drafts(arm)
        for still_to_raise in range(max(battalias, len(waiting)), 0, -1):
            unspent_before = sketch.unspent
            share = (budget + sum(draft.points for draft in waiting)) / still_to_raise
            if still_to_raise > 1:
                share *= self.dice.uniform(*habits.BUDGET_SWING)
            draft = waiting.pop(0) if waiting else self._open(arm, share, ceiling)
            if not draft:
                return
            spent_on_opening = unspent_before - sketch.unspent
            most_points = draft.points + ceiling - spent_on_opening
            most_points -= self._kept_back(draft, still_to_raise)
            self.raiser.grow(draft, min(share, most_points), ceil(guns / still_to_raise))

            spent = unspent_before - sketch.unspent
            budget -= spent
            ceiling -= spent
            guns -= draft.number_of_arm(Arm.ORDNANCE)

        # A pattern that meets a maximum leaves its share unspent, which may pay for one more.
        if battalias and self._pays_for_another(arm, min(budget, ceiling)) and not topping_up:
            self._raise_arm(arm, 1, budget, ceiling, topping_up=True)

    def _kept_back(self, draft: Draft, still_to_raise: int) -> int:
        """What this battalia must leave for a later one that the backbone needs."""
        return self.sketch.points_for_other_backbone(draft) if still_to_raise > 1 else 0

    def _open(self, arm: Arm, share: float, ceiling: float) -> Draft | None:
        if arm == Arm.HORSE and self._has_horse_enough(share):
            return None
        if arm == Arm.FOOT and self._has_foot_enough(ceiling):
            return None
        return self.raiser.open(arm, min(share * habits.OPENING_OVERSPEND, ceiling), ceiling)

    def _has_horse_enough(self, share: float) -> bool:
        """Whether a dear backbone has left too little for a further battalia of horse."""
        sketch = self.sketch
        if not sketch.needs or self.brief.battalias:
            return False
        has_its_wings = self._battalias_of_horse() >= self._horse_wings()
        smallest = sketch.smallest_battalia_points(Arm.HORSE)
        return has_its_wings and share < habits.WORTH_ANOTHER_OF_HORSE * smallest

    def _has_foot_enough(self, ceiling: float) -> bool:
        """Whether a further battalia of foot could be paid for only at the cost of the player's."""
        sketch = self.sketch
        if not sketch.kept_drafts(Arm.FOOT) or len(sketch.drafts) < self.allowed.fewest:
            return False
        return ceiling < sketch.smallest_battalia_points(Arm.FOOT)

    def _pays_for_another(self, arm: Arm, points: float) -> bool:
        leaves_a_place_free = len(self.sketch.drafts) + 1 < self.allowed.most
        if not leaves_a_place_free:
            return False
        return points > habits.WORTH_ANOTHER_OF_THE_ARM * self.sketch.roll_usual_points(arm)
