"""Solving a program with HiGHS. Only this module and its two bindings know which engine is used."""

import sys
from collections.abc import Sequence

from .clock import OutOfTimeError, check_time
from .highs_job import Job, Outcome, Status
from .sums import Row, Solution, Sum

if sys.platform == "emscripten":
    from .highs_in_a_browser import run
else:
    from .highs_native import run

# HiGHS does not look at its clock while it takes in a program, so a large one is stopped earlier.
_SECONDS_A_TERM = 1e-5

# Added to the tolerance, so that an error of rounding does not keep the search going.
_ROUNDING_ERROR = 1e-6

# Every variable has bounds, so a program that may be unbounded has no solution.
_NO_SOLUTION = (Status.INFEASIBLE, Status.UNBOUNDED_OR_INFEASIBLE)


def _job(ceilings: list[float], rows: Sequence[Row], cost: Sum) -> Job:
    starts = [0]
    indexes: list[int] = []
    weights: list[float] = []
    for row in rows:
        indexes.extend(row.total)
        weights.extend(row.total.values())
        starts.append(len(indexes))
    return Job(
        costs=[cost.get(variable, 0) for variable in range(len(ceilings))],
        ceilings=ceilings,
        least=[row.least for row in rows],
        most=[row.most for row in rows],
        starts=starts,
        indexes=indexes,
        weights=weights,
    )


def _solution(outcome: Outcome) -> Solution | None:
    if outcome.status in _NO_SOLUTION:
        return None
    if outcome.values is not None:
        values = [round(value) for value in outcome.values]
        return Solution(values, proved_best=outcome.status == Status.OPTIMAL)
    if outcome.status == Status.TIME_LIMIT:
        raise OutOfTimeError
    raise RuntimeError(f"HiGHS failed, with status {outcome.status}")


def cheapest(
    ceilings: list[float], rows: Sequence[Row], cost: Sum, tolerance: float, start: Solution | None
) -> Solution | None:
    """Whole numbers, each from zero to its ceiling, that satisfy the rows at the least cost."""
    job = _job(ceilings, rows, cost)
    options = {
        "output_flag": False,
        "time_limit": check_time(reserve=_SECONDS_A_TERM * len(job.weights)),
        "mip_rel_gap": 0.0,
        "mip_abs_gap": tolerance + _ROUNDING_ERROR,
    }
    known = [float(value) for value in start.values] if start else None
    return _solution(run(job, options, known))
