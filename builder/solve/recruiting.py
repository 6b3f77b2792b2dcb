"""Putting units into a sketch's battalias, within the limits' maximums."""

from collections import Counter
from collections.abc import Iterable

from ..model.arms import Arm
from ..model.doctrine import Pattern
from ..model.limits import Limit, Purpose, Scope, Side
from ..model.units import Unit
from . import habits
from .backbone import drills_of
from .clock import check_time
from .drafts import Draft, number_of_entry
from .loadouts import loadouts, weakens
from .sketch import Sketch
from .taste import avoided
from .wings import wings_by_block


class Recruiter:
    """Each method that adds to a draft returns whether it could."""

    def __init__(self, sketch: Sketch) -> None:
        self.sketch = sketch
        self.brief = sketch.brief
        # The points limit is left to the budgets, which may overstep it a little.
        self._maximums = [
            limit
            for limit in self.brief.binding
            if limit.side == Side.MAX
            and limit.purpose is not Purpose.GAME_POINTS
            and sketch.staff.provides(limit.persona)
        ]
        self._maximums += sketch.auxiliary_limits
        self._maximums_by_unit: dict[Unit, list[Limit]] = {}
        self._wings = wings_by_block(self.brief.army.doctrine)

    def add(self, draft: Draft, unit: Unit) -> bool:
        """Add the unit just as it is."""
        check_time()
        if draft.size >= self.sketch.size.most or not self._is_unlocked(unit):
            return False
        draft.units[unit] += 1
        if any(self._is_broken(limit, draft) for limit in self._maximums_on(unit)):
            draft.units -= Counter([unit])
            return False
        return True

    def add_first(self, draft: Draft, units: Iterable[Unit]) -> None:
        """Add the first of these units that can be added, if any can."""
        for unit in units:
            if self.add(draft, unit):
                return

    def _is_unlocked(self, unit: Unit) -> bool:
        provides = self.sketch.staff.provides
        return provides(unit.needs) and all(provides(option.needs) for option in unit.taken)

    def _maximums_on(self, unit: Unit) -> list[Limit]:
        if unit not in self._maximums_by_unit:
            maximums = [limit for limit in self._maximums if limit.count.selects(unit)]
            self._maximums_by_unit[unit] = maximums
        return self._maximums_by_unit[unit]

    def _is_broken(self, limit: Limit, changed: Draft) -> bool:
        drafts = [changed] if limit.scope == Scope.BATTALIA else self.sketch.drafts
        return bool(limit.breach([draft.holding for draft in drafts], self.brief.points))

    def enlist(self, draft: Draft, unit: Unit) -> bool:
        """Add the unit in the loadout that the battalia favours or, failing that, plain."""
        if unit not in draft.favourites:
            rolled = self._like_its_block(draft, unit, self._roll_loadout(unit))
            draft.favourites[unit] = self._in_the_armys_drill(unit) or rolled
        loadout = draft.favourites[unit]
        if loadout.type is not unit.type:
            # Halberds and the like go to one unit beside the pikes, not to all of them.
            is_its_turn = draft.units[unit] and not draft.units[loadout]
            if not is_its_turn:
                loadout = unit
        return self.add(draft, loadout) or self.add(draft, unit)

    def _in_the_armys_drill(self, unit: Unit) -> Unit | None:
        """The unit with the way of fighting that others of its kind have, if they have one."""
        for drill in drills_of(unit):
            for draft in self.sketch.drafts:
                if any(held.id == unit.id and drill.id in held.option_ids for held in draft.units):
                    return unit.taking([drill])
        return None

    def _like_its_block(self, draft: Draft, unit: Unit, rolled: Unit) -> Unit:
        """An option that is open to both pikes and their shot is the whole regiment's."""
        blocks = [block for block in draft.units if unit.id in self._wings.get(block.id, ())]
        if not blocks or self.brief.demanded(rolled):
            return rolled
        block = blocks[0]
        for upgrade in self._upgrades(unit):
            if upgrade.option_ids == block.option_ids:
                return upgrade
        is_open_to_both = any(option.id in rolled.option_ids for option in block.options)
        return unit if is_open_to_both else rolled

    def _upgrades(self, unit: Unit) -> list[Unit]:
        """The unit with each one option that is worth having."""
        _plain, *with_an_option = loadouts(unit, most_options=1)
        return [
            loadout
            for loadout in with_an_option
            if not (weakens(loadout.taken[0]) or avoided(self.brief, loadout))
        ]

    def _roll_loadout(self, unit: Unit) -> Unit:
        brief, dice = self.brief, self.sketch.dice
        upgrades = self._upgrades(unit)
        if not upgrades:
            return unit
        fancies_an_option = dice.random() < habits.CHANCE_OF_OPTION
        if not brief.demanded(unit):
            for upgrade in upgrades:
                if brief.demanded(upgrade):
                    return upgrade
        if fancies_an_option and brief.points >= habits.FEWEST_POINTS_FOR_OPTIONS:
            return dice.choice(upgrades)
        return unit

    def enlist_regiment(self, draft: Draft, pattern: Pattern) -> bool:
        """Add more of the pattern's core: one unit of horse, or the whole core of foot."""
        if draft.arm == Arm.HORSE:
            return self._enlist_scarcest(draft, pattern)
        return self._enlist_all_or_none(draft, pattern)

    def _enlist_scarcest(self, draft: Draft, pattern: Pattern) -> bool:
        """Add the unit that is furthest below its share, of those that there is room for."""

        def shares_held(unit: Unit) -> float:
            return number_of_entry(draft.units.items(), unit.id) / pattern.core[unit]

        for unit in sorted(Counter(pattern.core).elements(), key=shares_held):
            if self.enlist(draft, unit):
                return True
        return False

    def _enlist_all_or_none(self, draft: Draft, pattern: Pattern) -> bool:
        before = draft.units.copy()
        for unit in Counter(pattern.core).elements():
            if not self.enlist(draft, unit):
                draft.units = before
                return False
        return True

    def still_demanded(self, units: Iterable[Unit]) -> list[Unit]:
        """Those of these units that could meet a demand which the sketch does not yet meet."""
        holdings = [draft.holding for draft in self.sketch.drafts]
        unmet = [limit for limit in self.brief.demands if limit.breach(holdings, self.brief.points)]
        return [unit for unit in units if any(_could_meet(unit, limit) for limit in unmet)]


def _could_meet(unit: Unit, demand: Limit) -> bool:
    return any(demand.count.selects(loadout) for loadout in loadouts(unit, most_options=1))
