"""Exact distributions of dice. The distribution of a count is a sequence indexed by that count."""

from collections.abc import Iterable, Sequence
from functools import cache
from math import comb


@cache
def binomial(trials: int, chance: float) -> tuple[float, ...]:
    return tuple(
        comb(trials, wins) * chance**wins * (1 - chance) ** (trials - wins)
        for wins in range(trials + 1)
    )


def at_least(score: int) -> float:
    """The chance that one die shows this score or more."""
    return min(max(7 - score, 0), 6) / 6


@cache
def successes(dice: int, score: int, rerolls: int = 0) -> tuple[float, ...]:
    """How many dice reach the score, when so many of the failures may be rolled once more."""
    chance = at_least(score)
    result = [0.0] * (dice + 1)
    for first, first_chance in enumerate(binomial(dice, chance)):
        for more, more_chance in enumerate(binomial(min(rerolls, dice - first), chance)):
            result[first + more] += first_chance * more_chance
    return tuple(result)


def added(first: Sequence[float], second: Sequence[float]) -> tuple[float, ...]:
    """The sum of two independent counts."""
    result = [0.0] * (len(first) + len(second) - 1)
    for first_count, first_chance in enumerate(first):
        for second_count, second_chance in enumerate(second):
            result[first_count + second_count] += first_chance * second_chance
    return tuple(result)


@cache
def total(dice: int, sides: int = 6) -> tuple[float, ...]:
    """The sum of the faces."""
    if not dice:
        return (1.0,)
    one_die = [0.0] + [1 / sides] * sides
    return added(total(dice - 1, sides), one_die)


def tally(outcomes: Iterable[tuple[int, float]]) -> list[float]:
    """The distribution of a count, from its outcomes in any order."""
    result = [0.0]
    for number, chance in outcomes:
        while len(result) <= number:
            result.append(0.0)
        result[number] += chance
    return result


def mean(distribution: Sequence[float]) -> float:
    return sum(number * chance for number, chance in enumerate(distribution))
