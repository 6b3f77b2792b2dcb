"""Finding what to blame when no force meets a brief."""

from collections.abc import Sequence

from ..model.limits import Limit, Purpose
from ..model.problems import Problem
from .clock import OutOfTimeError
from .conflict import ConflictError, minimal_conflict
from .search import widest_search
from .sketch import Sketch


def why_no_force(sketch: Sketch) -> ConflictError:
    brief, kept = sketch.brief, sketch.brief.kept

    def satisfiable(limits: Sequence[Limit]) -> bool:
        return widest_search(sketch, limits).program.any_solution() is not None

    # A fault such as a man in a post that he cannot hold is best told as a check tells it.
    if kept and not satisfiable(list(brief.named_men)):
        return ConflictError(brief.army, [], kept, notes=kept.errors)
    guilty = minimal_conflict(brief.binding, satisfiable)
    if any(limit.purpose is Purpose.GAME_POINTS for limit in guilty):
        points = _cheapest_force_points(sketch)
        if points is not None:
            finding = f"The cheapest force that meets the rest costs {points} points."
            note = Problem("cheapest-force", finding, figures={"points": points})
            return ConflictError(brief.army, guilty, kept, notes=[note])
    return ConflictError(brief.army, guilty, kept)


def _cheapest_force_points(sketch: Sketch) -> int | None:
    """The price of meeting every limit but that on points, if it can be proved in time."""
    others = [limit for limit in sketch.brief.binding if limit.purpose is not Purpose.GAME_POINTS]
    try:
        layout = widest_search(sketch, others).layout
        cheapest = layout.program.solve(layout.points)
    except OutOfTimeError:
        return None
    if cheapest and cheapest.proved_best:
        return cheapest.of(layout.points)
    return None
