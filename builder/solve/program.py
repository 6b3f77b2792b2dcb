"""A mixed-integer program, and HiGHS to solve it."""

from collections.abc import Iterable, Mapping
from math import inf
from typing import NamedTuple

import highspy

from .clock import OutOfTimeError, check_time

# A weighted sum of variables, by their numbers.
Sum = Mapping[int, float]

# HiGHS does not look at its clock while it takes in a program, so it is stopped earlier for a large one.
_SECONDS_A_TERM = 1e-5


class Solution(NamedTuple):
    values: list[int]
    proved_best: bool

    def of(self, total: Sum) -> int:
        return round(sum(self.values[variable] * weight for variable, weight in total.items()))


def added(*weighted: tuple[float, Sum]) -> dict[int, float]:
    total: dict[int, float] = {}
    for factor, each in weighted:
        for variable, weight in each.items():
            total[variable] = total.get(variable, 0) + factor * weight
    return {variable: weight for variable, weight in total.items() if weight}


def ones(variables: Iterable[int]) -> dict[int, float]:
    return dict.fromkeys(variables, 1)


class Program:
    """Every variable is a whole number from zero up."""

    def __init__(self) -> None:
        self.most: list[float] = []
        self.cost: dict[int, float] = {}
        self._rows: list[tuple[Sum, float, float]] = []
        self._presences: dict[frozenset[int], int] = {}

    def variable(self, most: float = 1, cost: float = 0) -> int:
        self.most.append(most)
        self.charge({len(self.most) - 1: cost})
        return len(self.most) - 1

    def charge(self, total: Sum, factor: float = 1) -> None:
        for variable, weight in total.items():
            self.cost[variable] = self.cost.get(variable, 0) + factor * weight

    def require(self, total: Sum, least: float = -inf, most: float = inf) -> None:
        check_time()  # every long stretch of making a program passes here
        self._rows.append((total, least, most))

    def greatest(self, total: Sum) -> float:
        return sum(weight * self.most[variable] for variable, weight in total.items() if weight > 0)

    def presence(self, variables: Iterable[int]) -> int:
        """A variable that is 1 exactly when any of these is above zero."""
        group = frozenset(variables)
        if len(group) == 1 and self.most[min(group)] <= 1:
            return min(group)
        if group not in self._presences:
            total = ones(sorted(group))
            present = self._presences[group] = self.variable()
            self.require({**total, present: -1}, least=0)
            self.require({**total, present: -self.greatest(total)}, most=0)
        return self._presences[group]

    def charge_distance(self, total: Sum, target: int, over: float, under: float) -> None:
        """Charge for each unit by which the total misses the target."""
        row = dict(total)
        row[self.variable(max(self.greatest(total) - target, 0), over)] = -1
        row[self.variable(target, under)] = 1
        self.require(row, target, target)

    def _model(self, cost: Sum) -> highspy.HighsLp:
        model = highspy.HighsLp()
        model.num_col_, model.num_row_ = len(self.most), len(self._rows)
        model.col_cost_ = [cost.get(variable, 0) for variable in range(len(self.most))]
        model.col_lower_, model.col_upper_ = [0.0] * len(self.most), self.most
        model.integrality_ = [highspy.HighsVarType.kInteger] * len(self.most)
        model.row_lower_ = [least for _, least, _ in self._rows]
        model.row_upper_ = [most for _, _, most in self._rows]
        starts = [0]
        for total, _, _ in self._rows:
            starts.append(starts[-1] + len(total))
        model.a_matrix_.format_ = highspy.MatrixFormat.kRowwise
        model.a_matrix_.start_ = starts
        model.a_matrix_.index_ = [variable for total, _, _ in self._rows for variable in total]
        model.a_matrix_.value_ = [weight for total, _, _ in self._rows for weight in total.values()]
        return model

    def solve(
        self, cost: Sum | None = None, tolerance: float = 0, start: Solution | None = None
    ) -> Solution | None:
        """The cheapest solution, to within the tolerance, or None if there is none."""
        reserve = _SECONDS_A_TERM * sum(len(total) for total, _, _ in self._rows)
        model = self._model(self.cost if cost is None else cost)
        solver = highspy.Highs()  # type: ignore[no-untyped-call]
        settings: dict[str, bool | int | float] = {
            "output_flag": False,
            "threads": 1,  # so that a seed repeats a force
            "time_limit": check_time(reserve),
            "mip_rel_gap": 0.0,
            "mip_abs_gap": tolerance + 1e-6,
        }
        for name, value in settings.items():
            solver.setOptionValue(name, value)
        solver.passModel(model)
        if start:
            known = highspy.HighsSolution()
            known.col_value = [float(value) for value in start.values]
            solver.setSolution(known)
        solver.run()
        status = solver.getModelStatus()
        if status in (
            highspy.HighsModelStatus.kInfeasible,
            highspy.HighsModelStatus.kUnboundedOrInfeasible,
        ):
            return None
        if solver.getInfo().primal_solution_status != highspy.kSolutionStatusFeasible:
            if status == highspy.HighsModelStatus.kTimeLimit:
                raise OutOfTimeError
            raise RuntimeError(f"HiGHS failed: {solver.modelStatusToString(status)}")
        values = [round(value) for value in solver.getSolution().col_value]
        return Solution(values, proved_best=status == highspy.HighsModelStatus.kOptimal)
