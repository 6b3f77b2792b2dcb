"""A limit as rows of the program."""

from collections.abc import Iterable, Sequence

from ..model.army import Army
from ..model.limits import Limit, Selector
from .layout import Layout, Slot, Term
from .program import Program, Sum, added, ones


def _selected(selector: Selector, groups: Sequence[Sequence[Term]]) -> list[Term]:
    return [term for group in groups for term in group if selector.selects(term[0])]


def _figure(program: Program, limit: Limit, groups: Sequence[Sequence[Term]]) -> Sum:
    terms = _selected(limit.count, groups)
    if limit.measure == "units":
        return ones(variable for _, variable in terms)
    if limit.measure == "battalias":
        parts = [_selected(limit.count, [group]) for group in groups]
    elif limit.measure == "kinds":
        parts = [
            [term for term in terms if term[0].id == kind]
            for kind in dict.fromkeys(p.id for p, _ in terms)
        ]
    else:
        return {variable: piece.points for piece, variable in terms}
    return ones(program.presence(variable for _, variable in part) for part in parts if part)


def _scales_by_spending(army: Army, limit: Limit) -> bool:
    """Under an event with no points limit, the list's limits scale by what the force spends."""
    if not army.event or army.event.points:
        return False
    scales = limit.measure == "percent" or limit.per_points is not None
    return scales and limit in army.limits


def _spending(layout: Layout) -> Sum:
    return {variable: piece.points for piece, variable in layout.terms}


def _in_command(layout: Layout, persona: str) -> list[int]:
    return [
        variable
        for piece, variable in layout.terms
        if piece.kind == "commander" and piece.id == persona
    ]


def _allowance(program: Program, limit: Limit, spent: Sum, game_points: int) -> tuple[Sum, int]:
    """What takes the place of the limit's constant: a sum that grows with the spending, and a fixed part."""
    if not limit.per_points:
        return added((limit.amount, spent)), 0
    # The first step is allowed even to a force that is short of it.
    step = limit.per_points
    further = program.variable(game_points // step + 1)
    if limit.side == "max":
        earned = added((step, {further: 1}), (step, {program.presence([further]): 1}))
        program.require(added((1, earned), (-1, spent)), most=0)
    else:
        program.require({**spent, further: -step}, most=2 * step - 1)
    return {further: limit.amount}, limit.amount


def _add_row(
    program: Program,
    limit: Limit,
    groups: Sequence[Sequence[Term]],
    conditions: list[list[int]],
    active: int | None,
    game_points: int,
    penalty: float | None,
    spent: Sum | None,
) -> None:
    if limit.when:
        conditions = [*conditions, [variable for _, variable in _selected(limit.when, groups)]]
    if not all(conditions):
        return
    divisor, multiple, constant = limit.coefficients(game_points)
    sign = 1 if limit.side == "max" else -1
    per = ones(variable for _, variable in _selected(limit.per, groups)) if limit.per else {}
    excess = added((sign * divisor, _figure(program, limit, groups)), (-sign * multiple, per))
    if spent is not None:
        growing, constant = _allowance(program, limit, spent, game_points)
        excess = added((1, excess), (-sign, growing))
        if active is not None:
            conditions, active = [*conditions, [active]], None
    bound: float = sign * constant
    worst = program.greatest(excess) - bound
    if worst <= 0:
        return
    if active is not None and not limit.when:
        # A battalia that is not raised neither owes a minimum nor earns an allowance.
        excess, bound = added((1, excess), (-bound, {active: 1})), 0
    for condition in conditions:
        excess, bound = added((1, excess), (worst, {program.presence(condition): 1})), bound + worst
    if penalty is not None:
        excess[program.variable(worst, penalty)] = -divisor
    program.require(excess, most=bound)


def hold_to(
    layout: Layout,
    limit: Limit,
    game_points: int,
    penalty: float | None = None,
    slots: Iterable[Slot] | None = None,
) -> None:
    """Bind the layout by the limit, or with a penalty, charge that for each unit by which it is broken."""
    program = layout.program
    conditions = [_in_command(layout, limit.persona)] if limit.persona else []
    spent: Sum | None = None
    if _scales_by_spending(layout.army, limit):
        if not limit.per:
            spent = _spending(layout)
        elif limit.side == "max":
            # A ratio that grows with the spending is not linear, so it is held to its least.
            game_points = 0
    if limit.scope == "army":
        groups: list[Sequence[Term]] = [
            list(layout.free_generals.items()),
            *(slot.terms for slot in layout.slots),
        ]
        _add_row(program, limit, groups, conditions, None, game_points, penalty, spent)
    else:
        for slot in layout.slots if slots is None else slots:
            _add_row(
                program, limit, [slot.terms], conditions, slot.active, game_points, penalty, spent
            )
