"""A round of hand-to-hand between two units, from blows to break tests."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from ...odds.common.effort import spend
from .attacks import signed, total
from .blows import Footing, blows, result_bonuses
from .break_tests import HOLDS, RETIRES, break_test
from .luck import Chances, Luck
from .troops import Condition, Troops

WON, DREW, LOST = 1, 0, -1
_STEPS_A_ROUND, _STEPS_A_RESULT, _STEPS_A_FATE = 100, 12, 20


class State(NamedTuple):
    """The attacker's comes first in each pair."""

    conditions: tuple[Condition, Condition]
    footings: tuple[Footing, Footing]


class Outcome(NamedTuple):
    result: int  # for the attacker
    fates: tuple[str, str]
    casualties: tuple[int, int]


class Fight:
    def __init__(self, luck: Luck, attacker: Troops, defender: Troops) -> None:
        self.luck, self.sides = luck, (attacker, defender)

    def _blows(self, side: int, state: State) -> Chances[int]:
        (own, footing), (theirs, their_footing) = (
            (state.conditions[at], state.footings[at]) for at in (side, 1 - side)
        )
        dice = blows(
            self.sides[side], own.unsteady, footing, self.sides[1 - side], theirs, their_footing
        )
        return self.luck.blows(f"{self.sides[side].name} fighting", dice)

    def _advantage(self, state: State) -> dict[int, float]:
        """The attacker's bonuses to the result, less the defender's."""
        advantage = {0: 1.0}
        for side, sign in ((0, 1), (1, -1)):
            troops, other = self.sides[side], 1 - side
            fixed, rolled = result_bonuses(
                troops,
                state.footings[side],
                self.sides[other],
                state.conditions[other],
                state.footings[other],
            )
            if fixed and self.luck.narrates:
                self.luck.say(f"Result bonuses of {troops.name}", *signed(fixed))
            rolls = self.luck.roll(
                f"D3 for {' and '.join(each.name for each in rolled)}", len(rolled), int, sides=3
            )
            combined: dict[int, float] = defaultdict(float)
            for roll, roll_chance in rolls:
                for so_far, chance in advantage.items():
                    combined[so_far + sign * (total(fixed) + roll)] += chance * roll_chance
            advantage = combined
        return advantage

    def after(
        self, side: int, state: State, suffered: int, result: int
    ) -> Chances[tuple[Condition, str]]:
        """A side's condition and fate, given what it suffered and its own result."""
        spend(_STEPS_A_FATE)
        troops, before, footing = self.sides[side], state.conditions[side], state.footings[side]
        hurt = before._replace(
            casualties=before.casualties + suffered,
            exposed=before.exposed or (result == LOST and (troops.cover or troops.building)),
        )
        if (
            result == LOST
            or (result == DREW and hurt.shaken)
            or (suffered and troops.has("tests_when_hurt"))
        ):
            outcomes = list(break_test(self.luck, troops, hurt, in_combat=True))
        else:
            fate = RETIRES if result == DREW and troops.arm == "horse" else HOLDS
            outcomes = [((hurt._replace(casualties=min(hurt.casualties, hurt.stamina)), fate), 1.0)]
        # A column that stays in the fight forms up, at the price of disorder.
        return (
            [((each._replace(disordered=True), fate), chance) for (each, fate), chance in outcomes]
            if footing.in_column
            else outcomes
        )

    def results(self, state: State) -> dict[tuple[int, int, int], float]:
        """The chance of each (attacker's casualties, defender's casualties, result)."""
        dealt, taken = self._blows(0, state), self._blows(1, state)
        advantage = self._advantage(state).items()
        spend(_STEPS_A_ROUND + len(advantage) * len(dealt) * len(taken))
        results: dict[tuple[int, int, int], float] = defaultdict(float)
        for lead, lead_chance in advantage:
            for theirs, their_chance in dealt:
                for ours, our_chance in taken:
                    margin = theirs - ours + lead
                    results[ours, theirs, (margin > 0) - (margin < 0)] += (
                        lead_chance * their_chance * our_chance
                    )
        if self.luck.narrates:
            ((_, _, result),) = results
            self.luck.say(
                "A draw"
                if result == DREW
                else f"The {'attacker' if result == WON else 'defender'} wins the round"
            )
        return results

    def round(self, state: State) -> dict[Outcome, float]:
        outcomes: dict[Outcome, float] = defaultdict(float)
        after = cache(lambda side, suffered, result: self.after(side, state, suffered, result))
        results = self.results(state)
        spend(_STEPS_A_RESULT * len(results))
        for (ours, theirs, result), chance in results.items():
            for (_, first), first_chance in after(0, ours, result):
                for (_, second), second_chance in after(1, theirs, -result):
                    outcomes[Outcome(result, (first, second), (ours, theirs))] += (
                        chance * first_chance * second_chance
                    )
        return outcomes
