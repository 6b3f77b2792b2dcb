"""Time fights to the finish in Battalia and in icepool, in one process, and print a Markdown table."""

import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from statistics import median
from time import perf_counter

from battalia.odds.asking.ask import ask
from battalia.odds.asking.combatants import combatants
from battalia.odds.common.questions import Question

from . import report
from .cases import Target
from .timer import Timing

TESTS = Path(__file__).parent.parent / "tests"
TARGET = Target(must=100, aim=400, faster=True)
RUNS = 9
CACHING_MODULES = (
    "battalia.odds.common.dice",
    "battalia.systems.pike_and_shotte.rolls",
    "battalia.systems.pike_and_shotte.break_tests",
    "battalia.systems.thirty_years_war.rolls",
)
FIGHTS = (
    ("pikes against pikes", "ecw-royalist/pikemen", "ecw-parliament/pikemen", "stand"),
    ("horse against shot", "ecw-royalist/cavalry", "ecw-parliament/musketeers", "stand"),
)


def _clear_dice_caches() -> None:
    for name in CACHING_MODULES:
        for member in vars(import_module(name)).values():
            if hasattr(member, "cache_clear"):
                member.cache_clear()


def cold_seconds(work: Callable[[], object]) -> float:
    _clear_dice_caches()
    start = perf_counter()
    work()
    return perf_counter() - start


def _row(label: str, attacker: str, defender: str, response: str) -> str:
    troops = import_module("oracles.troops").troops
    melee_odds = import_module("oracles.icepool_fight").melee_odds
    facts = {"response": response, "to-finish": True}
    question = Question(tuple(combatants(attacker)), combatants(defender)[0], facts, None)
    ours = partial(ask, "pike-and-shotte", "melee", question)
    peer = partial(
        melee_odds, troops(attacker), troops(defender), countercharge=response == "countercharge", to_finish=True
    )
    # Icepool takes seconds, so one run of it serves for both the check and the time.
    start = perf_counter()
    expected = peer()
    peer_time = perf_counter() - start
    if differences := import_module("oracles.comparing").differences(ours().data, expected):
        sys.exit(f"Battalia and icepool disagree about {label}: {differences}")
    our_time = median(cold_seconds(ours) for _ in range(RUNS))
    return report.row(f"A fight to the finish, {label}", Timing(our_time, 0), Timing(peer_time, 0), TARGET)


def rows() -> list[str]:
    """One row for each fight. Battalia's dice caches are emptied before every run; the lists stay loaded."""
    if str(TESTS) not in sys.path:
        sys.path.append(str(TESTS))
    return [_row(*fight) for fight in FIGHTS]
