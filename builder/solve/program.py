"""An integer program: variables, the rows that bind them, and a cost to make as small as may be."""

from collections.abc import Iterable
from math import inf

from .clock import check_time
from .sums import Row, Solution, Sum, ones


class Program:
    """Every variable is a whole number from zero up to its ceiling, and is known by its number."""

    def __init__(self) -> None:
        self.cost: dict[int, float] = {}
        self._ceilings: list[float] = []
        self._rows: list[Row] = []
        self._presences: dict[frozenset[int], int] = {}

    def variable(self, most: float = 1, cost: float = 0) -> int:
        variable = len(self._ceilings)
        self._ceilings.append(most)
        self.cost[variable] = cost
        return variable

    def charge(self, total: Sum, factor: float = 1) -> None:
        """Add the sum, times the factor, to the cost."""
        for variable, weight in total.items():
            self.cost[variable] += factor * weight

    def require(self, total: Sum, least: float = -inf, most: float = inf) -> None:
        check_time()  # every long stretch of making a program passes here
        self._rows.append(Row(total, least, most))

    def require_exactly(self, total: Sum, value: float) -> None:
        self.require(total, least=value, most=value)

    def greatest(self, total: Sum) -> float:
        """The most that the sum could be, if no row bound it."""
        ceilings = self._ceilings
        return sum(weight * ceilings[variable] for variable, weight in total.items() if weight > 0)

    def presence(self, variables: Iterable[int]) -> int:
        """A variable that is 1 exactly when any of these is above zero."""
        group = frozenset(variables)
        if len(group) == 1:
            (only,) = group
            if self._ceilings[only] <= 1:
                return only
        if group not in self._presences:
            total = ones(sorted(group))
            present = self.variable()
            self.require({**total, present: -1}, least=0)
            self.require({**total, present: -self.greatest(total)}, most=0)
            self._presences[group] = present
        return self._presences[group]

    def charge_distance(self, total: Sum, target: int, cost: float) -> None:
        """Charge the cost for each one by which the sum is over or under the target."""
        over = self.variable(max(self.greatest(total) - target, 0), cost)
        under = self.variable(target, cost)
        self.require_exactly({**total, over: -1, under: 1}, target)

    def solve(
        self, cost: Sum | None = None, tolerance: float = 0, start: Solution | None = None
    ) -> Solution | None:
        """The cheapest solution, to within the tolerance, or None if there is none.

        A `cost` takes the place of the program's own. `start` is a solution to improve on.
        """
        from . import highs

        if cost is None:
            cost = self.cost
        return highs.cheapest(self._ceilings, self._rows, cost, tolerance, start)

    def any_solution(self) -> Solution | None:
        return self.solve(cost={})
