"""A limit as rows of the program."""

from collections.abc import Iterable, Sequence

from ..model.army import Army
from ..model.limits import Kind, Limit, Measure, Scope, Selector, Side
from .layout import Layout, Slot, Term
from .program import Program
from .sums import Sum, added, ones

# The terms in a limit's scope, with a group for each battalia.
_Groups = Sequence[Sequence[Term]]

# Variables, one of which must be above zero for a limit to bind.
_Condition = list[int]


def _selected(selector: Selector, groups: _Groups) -> list[Term]:
    selected: list[Term] = []
    for group in groups:
        selected += [(piece, variable) for piece, variable in group if selector.selects(piece)]
    return selected


def _variables(selector: Selector, groups: _Groups) -> list[int]:
    return [variable for _, variable in _selected(selector, groups)]


def _variables_by_kind(selector: Selector, groups: _Groups) -> Iterable[list[int]]:
    by_kind: dict[str, list[int]] = {}
    for piece, variable in _selected(selector, groups):
        by_kind.setdefault(piece.id, []).append(variable)
    return by_kind.values()


def _number_present(program: Program, parts: Iterable[list[int]]) -> Sum:
    return ones(program.presence(variables) for variables in parts if variables)


def _figure(program: Program, limit: Limit, groups: _Groups) -> Sum:
    """What the limit measures."""
    match limit.measure:
        case Measure.UNITS:
            return ones(_variables(limit.count, groups))
        case Measure.BATTALIAS:
            return _number_present(program, (_variables(limit.count, [group]) for group in groups))
        case Measure.KINDS:
            return _number_present(program, _variables_by_kind(limit.count, groups))
        case _:
            return {variable: piece.points for piece, variable in _selected(limit.count, groups)}


def _scales_by_spending(army: Army, limit: Limit) -> bool:
    """Under an event with no points limit, the list's limits scale by what the force spends."""
    if not army.event or army.event.points:
        return False
    scales = limit.measure == Measure.PERCENT or limit.per_points is not None
    return scales and limit in army.limits


def _in_command(layout: Layout, persona: str) -> _Condition:
    return [
        variable
        for piece, variable in layout.terms
        if piece.kind == Kind.COMMANDER and piece.id == persona
    ]


class _RowWriter:
    """Writes a limit as `excess <= bound`. A minimum is a maximum with its signs turned."""

    def __init__(
        self, layout: Layout, limit: Limit, game_points: int, penalty: float | None
    ) -> None:
        self.program = layout.program
        self.limit = limit
        self.game_points = game_points
        self.penalty = penalty
        self.sign = 1 if limit.side == Side.MAX else -1
        self.conditions = [_in_command(layout, limit.persona)] if limit.persona else []
        self.spending: Sum | None = None  # set if the limit grows with it
        if _scales_by_spending(layout.army, limit):
            if not limit.per:
                self.spending = layout.points
            elif limit.side == Side.MAX:
                # A ratio that grows with the spending is not linear, so it is held to its least.
                self.game_points = 0

    def write(self, groups: _Groups, raised: int | None = None) -> None:
        """Add one row. `raised` is the variable of the battalia that it is about, if any."""
        program, limit, sign = self.program, self.limit, self.sign
        conditions = list(self.conditions)
        if limit.when:
            conditions.append(_variables(limit.when, groups))
        if not all(conditions):
            return  # nothing on offer could bring it into play

        divisor, multiple, constant = limit.coefficients(self.game_points)
        figure = _figure(program, limit, groups)
        per_figure = ones(_variables(limit.per, groups)) if limit.per else {}
        excess = added((sign * divisor, figure), (-sign * multiple, per_figure))
        if self.spending is not None:
            growing, constant = self._allowance(self.spending)
            excess = added((1, excess), (-sign, growing))
            if raised is not None:
                conditions.append([raised])
                raised = None

        bound: float = sign * constant
        worst_breach = program.greatest(excess) - bound
        if worst_breach <= 0:
            return  # nothing on offer could break it
        if raised is not None and not limit.when:
            # A battalia that is not raised neither owes a minimum nor earns an allowance.
            excess = added((1, excess), (-bound, {raised: 1}))
            bound = 0
        self._require(excess, bound, conditions, worst_breach, divisor)

    def _require(
        self,
        excess: dict[int, float],
        bound: float,
        conditions: list[_Condition],
        worst_breach: float,
        divisor: int,
    ) -> None:
        """Add the row, with room for a breach where a condition fails or a penalty is paid."""
        program = self.program
        for condition in conditions:
            excess = added((1, excess), (worst_breach, {program.presence(condition): 1}))
            bound += worst_breach
        if self.penalty is not None:
            breach = program.variable(worst_breach, self.penalty)
            excess[breach] = -divisor
        program.require(excess, most=bound)

    def _allowance(self, spending: Sum) -> tuple[Sum, int]:
        """The limit's constant as a sum that grows with the spending, and a fixed part."""
        program, limit = self.program, self.limit
        step = limit.per_points
        if not step:
            return added((limit.amount, spending)), 0
        # The first step is allowed even to a force that is short of it.
        further_steps = program.variable(self.game_points // step + 1)
        if limit.side == Side.MAX:
            any_further = program.presence([further_steps])
            points_needed = added((step, {further_steps: 1}), (step, {any_further: 1}))
            program.require(added((1, points_needed), (-1, spending)), most=0)
        else:
            short_of_two_steps = 2 * step - 1
            program.require({**spending, further_steps: -step}, most=short_of_two_steps)
        return {further_steps: limit.amount}, limit.amount


def hold_to(
    layout: Layout,
    limit: Limit,
    game_points: int,
    penalty: float | None = None,
    slots: Iterable[Slot] | None = None,
) -> None:
    """Bind the layout by the limit or, given a penalty, charge that for each one over or under.

    A limit on each battalia binds only the `slots`, if they are given.
    """
    writer = _RowWriter(layout, limit, game_points, penalty)
    if limit.scope == Scope.ARMY:
        generals: list[Term] = list(layout.free_generals.items())
        writer.write([generals, *(slot.terms for slot in layout.slots)])
        return
    if slots is None:
        slots = layout.slots
    for slot in slots:
        writer.write([slot.terms], slot.raised)
