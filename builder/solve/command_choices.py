"""The generals, commanders and battalia options that a search offers, with their costs."""

from collections.abc import Iterable

from ..model.commanders import BattaliaOption, Commander
from . import taste
from .drafts import Draft
from .reach import Reach
from .sketch import Sketch


def _does_something_for(option: BattaliaOption, draft: Draft) -> bool:
    """An option that grants something is of use only with a unit to grant it to."""
    if not option.grants:
        return True
    return any(grant.to.number_in([draft.holding]) for grant in option.grants)


class CommandChoices:
    def __init__(self, sketch: Sketch, reach: Reach) -> None:
        self.brief = sketch.brief
        self.army = sketch.brief.army
        self.staff = sketch.staff
        self.dice = sketch.dice
        self.near = reach is Reach.NEAR

    def _everyone(self) -> dict[Commander, float]:
        """Each man of the list, with the cost of appointing him where the sketch did not."""
        costs: dict[Commander, float] = {}
        for commander in (*self.army.commanders, *self.army.personae):
            is_the_usual_man = any(commander is self.army.own(role) for role in commander.roles)
            costs[commander] = taste.LEADER_CHANGED if is_the_usual_man else taste.AVOIDED
        return costs

    def generals(self) -> dict[Commander, float]:
        must_stay = self.brief.kept and not self.brief.leeway
        costs = {} if self.near or must_stay else self._everyone()
        costs[self.staff.general] = 0
        return {general: cost for general, cost in costs.items() if general.can_be_general}

    def commanders(self, draft: Draft) -> dict[Commander, float]:
        """Who may lead it, besides the general."""
        if not draft.kept:
            return self._candidates(draft)
        costs = self._candidates(draft) if self.brief.leeway else {}
        leader = draft.kept.leader
        if leader.commander.arms and not leader.is_general:
            costs[leader.commander] = 0
        return costs

    def _candidates(self, draft: Draft) -> dict[Commander, float]:
        costs: dict[Commander, float] = {}
        if not self.near:
            costs = {leader: cost for leader, cost in self._everyone().items() if leader.arms}
        for persona in self.staff.commanders:
            if draft.arm in persona.arms:
                costs[persona] = -taste.LEADER_CHANGED  # a reward, for the sketch wants him
        costs[self.army.own(draft.arm)] = 0
        for specialist in self.army.commanders:
            if specialist.meant_for and draft.arm in specialist.arms:
                costs[specialist] = 0
        return costs

    def general_cost(self, draft: Draft) -> float | None:
        """What it costs for the general to lead it, or None if he may not."""
        if draft.leader.is_general:
            # A reward, where he would lead the troops that he is known for.
            return -taste.BACKBONE_MISSED if self.staff.generals_arm else 0
        if self.near and not self.staff.general_leads:
            return None
        return taste.LEADER_CHANGED

    def options(self, draft: Draft, commanders: Iterable[Commander]) -> list[BattaliaOption]:
        """The options that it has or may take, when these men may lead it."""
        if self.near:
            offered = self._roll_options(draft, commanders)
        else:
            offered = list(self.army.battalia_options)
        if draft.kept:
            return list(dict.fromkeys((*draft.kept.options, *offered)))
        return offered

    def _roll_options(self, draft: Draft, commanders: Iterable[Commander]) -> list[BattaliaOption]:
        """One option of each group, by the dice, besides any that is imposed or asked for."""
        usable = [option for option in self.army.battalia_options if self._usable(option, draft)]
        rolled: dict[str, BattaliaOption] = {}
        for option in self.dice.sample(usable, len(usable)):
            rolled[option.group or option.id] = option
        imposed: set[str] = set()
        for leader in (*commanders, self.staff.general, draft.leader):
            imposed.update(leader.imposes)
        return [
            option
            for option in usable
            if option in rolled.values() or option.id in imposed or self.brief.demanded(option)
        ]

    def _usable(self, option: BattaliaOption, draft: Draft) -> bool:
        if self.brief.banned(option) or not self.staff.provides(option.needs):
            return False
        return _does_something_for(option, draft)
