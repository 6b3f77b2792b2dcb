"""A fight of many rounds."""

from collections import defaultdict
from collections.abc import Mapping

from ...model.problems import Problem
from ...odds.common.effort import spend
from ...odds.common.questions import ImpossibleError
from ...odds.common.rounds import ENDLESS, Round, to_the_finish
from .blows import Footing
from .break_tests import HOLDS
from .fight import DREW, LOST, WON, Fight, Outcome, State
from .troops import Condition

# A state is packed into one number, since hashing nested tuples would take most of a fight's time:
# (footings * _BASE + the attacker's place in `seen`) * _BASE + the defender's.
_BASE = 1 << 12
_STEPS_A_RESULT = 3
_MOST_ROLLED_ROUNDS = 1000
_LATER = {result: at for at, result in enumerate((WON, DREW, LOST))}

Spread = list[tuple[int, float]]


class LongFight:
    def __init__(self, fight: Fight) -> None:
        self.fight = fight
        self.footings = [
            (Footing(winning=result == WON), Footing(winning=result == LOST)) for result in _LATER
        ]
        self.seen: list[tuple[Condition, str]] = []
        self._places: dict[tuple[Condition, str], int] = {}
        self._wear: list[tuple[int, ...]] = []
        self._results: dict[object, dict[tuple[int, int, int], float]] = {}
        self._fates: dict[object, dict[int, tuple[Spread, Spread]]] = defaultdict(dict)

    def _place(self, condition: Condition, fate: str) -> int:
        if (condition, fate) not in self._places:
            self._places[condition, fate] = len(self.seen)
            self.seen.append((condition, fate))
            self._wear.append((*condition[:4], not condition.steady, not condition.valiant))
        return self._places[condition, fate]

    def _packed(self, state: State) -> int:
        self.footings.append(state.footings)
        first, second = (self._place(each, HOLDS) for each in state.conditions)
        return ((len(self.footings) - 1) * _BASE + first) * _BASE + second

    def wear(self, packed: int) -> tuple[object, ...]:
        return (
            packed // _BASE**2 < len(_LATER),
            self._wear[packed // _BASE % _BASE],
            self._wear[packed % _BASE],
        )

    def _spreads(
        self, side: int, state: State, suffered: int, result: int
    ) -> tuple[Spread, Spread]:
        """The side's places afterwards, each with its chance: those in which it holds, and those in which it leaves."""
        spreads: tuple[Spread, Spread] = ([], [])
        for (condition, fate), chance in self.fight.after(side, state, suffered, result):
            spreads[fate != HOLDS].append(
                (self._place(condition, fate) * (1 if side else _BASE), chance)
            )
        return spreads

    def round(self, packed: int) -> Round[int, int]:
        footing, places = packed // _BASE**2, (packed // _BASE % _BASE, packed % _BASE)
        state = State((self.seen[places[0]][0], self.seen[places[1]][0]), self.footings[footing])
        if self.fight.luck.narrates:
            self._results.clear()
            self._fates.clear()
        # Blows depend on whether a side has casualties or is shaken, not on how many it has.
        alike = (
            footing,
            *(
                (each.shaken, not each.casualties, each.disordered, each.exposed)
                for each in state.conditions
            ),
        )
        if alike not in self._results:
            self._results[alike] = self.fight.results(state)
        spend(_STEPS_A_RESULT * len(self._results[alike]))
        our_fates, their_fates = (
            self._fates[side, places[side], state.footings[side].in_column] for side in (0, 1)
        )
        goes_on: dict[int, float] = defaultdict(float)
        ends: dict[int, float] = defaultdict(float)
        for (ours, theirs, result), chance in self._results[alike].items():
            if (our_key := 3 * ours + result) not in our_fates:
                our_fates[our_key] = self._spreads(0, state, ours, result)
            if (their_key := 3 * theirs - result) not in their_fates:
                their_fates[their_key] = self._spreads(1, state, theirs, -result)
            (we_hold, we_leave), (they_hold, they_leave) = (
                our_fates[our_key],
                their_fates[their_key],
            )
            for first, first_chance in we_hold:
                for second, second_chance in they_hold:
                    goes_on[_LATER[result] * _BASE**2 + first + second] += (
                        chance * first_chance * second_chance
                    )
                for second, second_chance in they_leave:
                    ends[first + second] += chance * first_chance * second_chance
            for first, first_chance in we_leave:
                for second, second_chance in they_hold + they_leave:
                    ends[first + second] += chance * first_chance * second_chance
        return goes_on, ends

    def _rolled_out(self, packed: int) -> tuple[Mapping[int, float], float]:
        for number in range(1, _MOST_ROLLED_ROUNDS):
            self.fight.luck.say(f"Round {number}")
            goes_on, ends = self.round(packed)
            if ends:
                return ends, number
            (packed,) = goes_on
        raise ImpossibleError(Problem("UNCODED", ENDLESS))

    def endings(self, start: Mapping[State, float]) -> tuple[dict[Outcome, float], float]:
        """How it ends, with all the casualties that each side then has; and the expected number of rounds."""
        packed = {self._packed(state): chance for state, chance in start.items()}
        rolled = self.fight.luck.narrates
        ends, rounds = (
            self._rolled_out(*packed) if rolled else to_the_finish(packed, self.round, self.wear)
        )
        outcomes: dict[Outcome, float] = defaultdict(float)
        for end, chance in ends.items():
            (ours, our_fate), (theirs, their_fate) = self.seen[end // _BASE], self.seen[end % _BASE]
            left_in_place = (our_fate == HOLDS) - (their_fate == HOLDS)
            outcomes[
                Outcome(left_in_place, (our_fate, their_fate), (ours.casualties, theirs.casualties))
            ] += chance
        return outcomes, rounds
