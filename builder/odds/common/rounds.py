"""A fight followed round by round to its end, exactly: an absorbing Markov chain."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from functools import cache
from heapq import heappop, heappush
from typing import Any, TypeVar

from ...model.problems import Problem
from .effort import spend
from .questions import ImpossibleError

ENDLESS = "This fight may never end, since neither side can hurt the other. Leave out --to-finish."
_NO_CHANCE = 1e-12

State = TypeVar("State", bound=Hashable)
End = TypeVar("End", bound=Hashable)

# The chance of each state in which the fight goes on, and of each way in which it ends.
Round = tuple[Mapping[State, float], Mapping[End, float]]


def _visits(arrivals: list[float], flows: list[list[float]]) -> list[float]:
    """Solves v = arrivals + v · flows. No row of flows sums to more than 1, so no pivoting is needed."""
    size = len(arrivals)
    rows = [
        [(at == to) - flows[at][to] for at in range(size)] + [arrivals[to]] for to in range(size)
    ]
    for pivot, pivot_row in enumerate(rows):
        if pivot_row[pivot] < _NO_CHANCE:
            raise ImpossibleError(Problem("UNCODED", ENDLESS))
        for row in rows:
            if row is not pivot_row and (factor := row[pivot] / pivot_row[pivot]):
                row[:] = [
                    value - factor * above for value, above in zip(row, pivot_row, strict=True)
                ]
    return [row[-1] / row[at] for at, row in enumerate(rows)]


def to_the_finish(
    start: Mapping[State, float],
    fight_round: Callable[[State], "Round[State, End]"],
    wear: Callable[[State], Any],
) -> tuple[dict[End, float], float]:
    """The chance of each ending, and the expected number of rounds.

    `wear` must never fall as a fight goes on, so that only the few states of equal wear can lead back to each other.
    """
    endings: dict[End, float] = defaultdict(float)
    waiting: dict[Any, dict[State, float]] = {}
    levels: list[Any] = []
    rounds = 0.0
    wear = cache(wear)

    def arrive(state: State, chance: float) -> None:
        if (level := wear(state)) not in waiting:
            waiting[level] = defaultdict(float)
            heappush(levels, level)
        waiting[level][state] += chance

    for state, chance in start.items():
        arrive(state, chance)
    while levels:
        level = heappop(levels)
        arrivals = waiting.pop(level)
        states = list(arrivals)
        results: list[Round[State, End]] = []
        for state in states:  # which grows as it goes
            goes_on, ends = fight_round(state)
            results.append((goes_on, ends))
            spend(len(goes_on) + len(ends))
            states += [each for each in goes_on if wear(each) == level and each not in states]
        flows = [[goes_on.get(each, 0.0) for each in states] for goes_on, _ in results]
        for visits, (goes_on, ends) in zip(
            _visits([arrivals[each] for each in states], flows), results, strict=True
        ):
            rounds += visits
            for ending, chance in ends.items():
                endings[ending] += visits * chance
            for state, chance in goes_on.items():
                if state not in states:
                    arrive(state, visits * chance)
    return endings, rounds
