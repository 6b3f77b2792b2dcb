"""Raising one battalia of a sketch: choosing its pattern, and growing it to its budget."""

from collections import Counter
from collections.abc import Container
from typing import NamedTuple

from ..model.arms import Arm
from ..model.doctrine import Pattern
from ..model.units import Unit
from . import habits
from .drafts import Draft, has_chief_unit, number_of_entry, points_of
from .recruiting import Recruiter
from .sketch import Sketch
from .wings import wings_by_block


class _Opening(NamedTuple):
    """A battalia of some pattern, at its smallest."""

    points: int
    pattern: Pattern
    units: Counter[Unit]


def _range_of(unit: Unit) -> int:
    return unit.main_weapon.range if unit.main_weapon else 0


def _supplying(patterns: list[Pattern], lacking: Container[Unit]) -> list[Pattern]:
    return [
        pattern
        for pattern in patterns
        if any(unit in lacking for unit in (*pattern.core, *pattern.extras))
    ]


class Raiser:
    def __init__(self, sketch: Sketch) -> None:
        self.sketch = sketch
        self.brief = sketch.brief
        self.dice = sketch.dice
        self.recruiter = Recruiter(sketch)

    def open(self, arm: Arm, most_points: float, ceiling: float) -> Draft | None:
        """Add a battalia at its smallest to the sketch, unless no pattern has room.

        One that the backbone needs may cost as much as the ceiling.
        """
        sketch, army = self.sketch, self.brief.army
        patterns = [pattern for pattern in sketch.patterns if pattern.arm == arm]
        needed = _supplying(patterns, sketch.backbone_lacking())
        # A weighted shuffle: the heavier a pattern, the sooner it tends to come.
        patterns.sort(key=lambda pattern: self.dice.expovariate(self._weight(pattern, needed)))
        appointed = [draft.leader for draft in sketch.drafts]
        draft = Draft(arm, None, sketch.staff.leader_for(arm, appointed))
        sketch.drafts.append(draft)

        budgets = [(pattern, ceiling if pattern in needed else most_points) for pattern in patterns]
        opening = self._opening(draft, budgets, needed)
        if opening is None:
            sketch.drafts.pop()
            return None
        draft.pattern = opening.pattern
        draft.units = opening.units
        if draft.leader is army.own(arm):
            draft.leader = army.specialist(draft.holding) or draft.leader
        return draft

    def _weight(self, pattern: Pattern, needed: list[Pattern]) -> float:
        weight: float = habits.WEIGHT_OF_BACKBONE if pattern in needed else 1
        if self.recruiter.still_demanded((*pattern.core, *pattern.extras)):
            weight *= habits.WEIGHT_OF_DEMANDED
        if self.brief.favours_firepower:
            longest_range = max(_range_of(unit) for unit in pattern.core)
            weight *= 1 + longest_range / habits.FIREPOWER_RANGE_A_WEIGHT
        uses = len([draft for draft in self.sketch.drafts if draft.pattern is pattern])
        return weight * pattern.weight / (1 + uses / habits.USES_TO_HALVE_WEIGHT)

    def _opening(
        self, draft: Draft, budgets: list[tuple[Pattern, float]], needed: list[Pattern]
    ) -> _Opening | None:
        """The first of the patterns that can be afforded or, failing that, the cheapest."""
        cheapest = None
        for pattern, most_points in budgets:
            self._fill_afresh(draft, pattern)
            if pattern in needed and draft.points > most_points:
                # The backbone is better had without options than not at all.
                draft.favourites.update({unit: unit for unit in pattern.core})
                self._fill_afresh(draft, pattern)
            if draft.size < self.sketch.size.fewest or not has_chief_unit(pattern, draft.holding):
                continue
            opening = _Opening(draft.points, pattern, draft.units)
            if opening.points <= most_points:
                return opening
            if cheapest is None or opening.points < cheapest.points:
                cheapest = opening
        return cheapest

    def _fill_afresh(self, draft: Draft, pattern: Pattern) -> None:
        """Give it the fewest units that a battalia should have: its core first, then extras."""
        fewest = self.sketch.size.fewest
        draft.units = Counter()
        while draft.size < fewest:
            if not self.recruiter.enlist_regiment(draft, pattern):
                break
        if not draft.units:
            return
        for extra in pattern.extras:
            while draft.size < fewest:
                if not self.recruiter.enlist(draft, extra):
                    break

    def add_wings(self, draft: Draft) -> None:
        """Give the player's own blocks the shot that they lack, as far as the points go."""
        if not draft.pattern:
            return
        core = draft.pattern.core
        block = draft.pattern.chief
        blocks = number_of_entry(draft.holding, block.id)
        wing_ids = wings_by_block(self.brief.army.doctrine).get(block.id, set())
        for wing in core:
            if wing.id not in wing_ids:
                continue
            usual = blocks * core[wing] // core[block]
            for _ in range(usual - number_of_entry(draft.holding, wing.id)):
                if wing.points <= self.sketch.unspent:
                    self.recruiter.enlist(draft, wing)

    def grow(self, draft: Draft, budget: float, guns: int) -> None:
        """Add to it until it costs about the budget, with up to so many guns."""
        if draft.pattern:
            self._add_backbone(draft, draft.pattern)
            self._add_extras(draft, draft.pattern, budget)
            self._add_guns(draft, guns, budget)
            self._add_regiments(draft, draft.pattern, budget)

    def _add_backbone(self, draft: Draft, pattern: Pattern) -> None:
        """Add those of its extras that the backbone lacks, in no greater number than its core."""
        for extra in self.dice.sample(pattern.extras, len(pattern.extras)):
            for _ in range(min(self.sketch.backbone_lacking().get(extra, 0), draft.size)):
                self.recruiter.enlist(draft, extra)

    def _add_extras(self, draft: Draft, pattern: Pattern, budget: float) -> None:
        size = self.sketch.size
        too_full = max(
            size.most - habits.PLACES_KEPT_FOR_CORE, size.fewest + habits.PLACES_OPEN_TO_EXTRAS
        )
        demanded = self.recruiter.still_demanded(pattern.extras)
        for extra in self.dice.sample(pattern.extras, len(pattern.extras)):
            fits = draft.points + extra.points <= budget and draft.size < too_full
            if extra in demanded or (fits and self._fancies(extra)):
                self.recruiter.enlist(draft, extra)

    def _fancies(self, extra: Unit) -> bool:
        chance = habits.CHANCE_OF_EXTRA
        if self.brief.favours_firepower and _range_of(extra) > habits.PISTOL_RANGE:
            chance = habits.FIREPOWER_CHANCE_OF_SHOOTERS
        return self.dice.random() < chance

    def _add_guns(self, draft: Draft, guns: int, budget: float) -> None:
        for _ in range(guns - draft.number_of_arm(Arm.ORDNANCE)):
            affordable = [
                gun for gun in self._shuffled_guns() if draft.points + gun.points <= budget
            ]
            self.recruiter.add_first(draft, affordable)

    def _shuffled_guns(self) -> list[Unit]:
        """Lighter guns come first in a list, and were the commoner, so they tend to stay first."""
        guns = self.sketch.guns
        throws = {gun: self.dice.expovariate(1 / place) for place, gun in enumerate(guns, 1)}
        return sorted(guns, key=lambda gun: throws[gun])

    def _add_regiments(self, draft: Draft, pattern: Pattern, budget: float) -> None:
        regiment_points = points_of(pattern.core.items())
        if draft.arm == Arm.HORSE:
            regiment_points //= sum(pattern.core.values())  # horse join a unit at a time
        points_needed = regiment_points * habits.PART_OF_REGIMENT_AFFORDED
        most_units = self._most_units(draft.arm)
        while draft.points + points_needed <= budget and draft.size < most_units:
            if not self.recruiter.enlist_regiment(draft, pattern):
                break

    def _most_units(self, arm: Arm) -> int:
        size = self.sketch.size
        is_the_lists_own = size.most == self.brief.army.doctrine.size.most
        is_wide = size.most - size.fewest > habits.NARROW_SIZES
        if arm == Arm.HORSE and is_the_lists_own and is_wide:
            return size.most - habits.HORSE_UNITS_SHORT
        return size.most

    def attach_horse(self) -> None:
        """Add a unit of horse to the largest battalia, if that has enough foot to take it."""
        sketch = self.sketch
        if not sketch.drafts:
            return
        largest = max(sketch.drafts, key=lambda draft: draft.size)
        horse = largest.number_of_arm(Arm.HORSE)
        foot = largest.size - horse
        if foot < (horse + 1) * habits.FOOT_UNITS_AN_ESCORT:
            return
        troops = sketch.core_units(Arm.HORSE)
        shuffled = self.dice.sample(troops, len(troops))
        affordable = [unit for unit in shuffled if unit.points <= sketch.unspent]
        too_dear = [unit for unit in shuffled if unit not in affordable]
        self.recruiter.add_first(largest, affordable + too_dear)
