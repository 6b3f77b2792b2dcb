"""Solving a program with HiGHS. No other module knows which engine is used."""

from collections.abc import Sequence

import highspy

from .clock import OutOfTimeError, check_time
from .sums import Row, Solution, Sum

# HiGHS does not look at its clock while it takes in a program, so a large one is stopped earlier.
_SECONDS_A_TERM = 1e-5

# Added to the tolerance, so that an error of rounding does not keep the search going.
_ROUNDING_ERROR = 1e-6

# Every variable has bounds, so a program that may be unbounded has no solution.
_NO_SOLUTION = (
    highspy.HighsModelStatus.kInfeasible,
    highspy.HighsModelStatus.kUnboundedOrInfeasible,
)


def _model(ceilings: list[float], rows: Sequence[Row], cost: Sum) -> highspy.HighsLp:
    variables = len(ceilings)
    model = highspy.HighsLp()
    model.num_col_ = variables
    model.col_cost_ = [cost.get(variable, 0) for variable in range(variables)]
    model.col_lower_ = [0.0] * variables
    model.col_upper_ = ceilings
    model.integrality_ = [highspy.HighsVarType.kInteger] * variables

    model.num_row_ = len(rows)
    model.row_lower_ = [row.least for row in rows]
    model.row_upper_ = [row.most for row in rows]

    starts = [0]
    indexes: list[int] = []
    weights: list[float] = []
    for row in rows:
        indexes.extend(row.total)
        weights.extend(row.total.values())
        starts.append(len(indexes))
    model.a_matrix_.format_ = highspy.MatrixFormat.kRowwise
    model.a_matrix_.start_ = starts
    model.a_matrix_.index_ = indexes
    model.a_matrix_.value_ = weights
    return model


def _solver(seconds: float, tolerance: float) -> highspy.Highs:
    solver = highspy.Highs()  # type: ignore[no-untyped-call]
    solver.setOptionValue("output_flag", False)
    solver.setOptionValue("threads", 1)  # so that a seed repeats a force
    solver.setOptionValue("time_limit", seconds)
    solver.setOptionValue("mip_rel_gap", 0.0)
    solver.setOptionValue("mip_abs_gap", tolerance + _ROUNDING_ERROR)
    return solver


def _outcome(solver: highspy.Highs) -> Solution | None:
    status = solver.getModelStatus()
    if status in _NO_SOLUTION:
        return None
    if solver.getInfo().primal_solution_status == highspy.kSolutionStatusFeasible:
        values = [round(value) for value in solver.getSolution().col_value]
        return Solution(values, proved_best=status == highspy.HighsModelStatus.kOptimal)
    if status == highspy.HighsModelStatus.kTimeLimit:
        raise OutOfTimeError
    raise RuntimeError(f"HiGHS failed: {solver.modelStatusToString(status)}")


def cheapest(
    ceilings: list[float], rows: Sequence[Row], cost: Sum, tolerance: float, start: Solution | None
) -> Solution | None:
    """Whole numbers, each from zero to its ceiling, that satisfy the rows at the least cost."""
    model = _model(ceilings, rows, cost)
    terms = sum(len(row.total) for row in rows)
    solver = _solver(check_time(reserve=_SECONDS_A_TERM * terms), tolerance)
    solver.passModel(model)
    if start:
        known = highspy.HighsSolution()
        known.col_value = [float(value) for value in start.values]
        solver.setSolution(known)
    solver.run()
    return _outcome(solver)
