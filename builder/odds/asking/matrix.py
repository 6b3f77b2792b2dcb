"""Every unit of one side against every unit of the other."""

from collections.abc import Sequence
from typing import NamedTuple

from ...model.problems import Problem, UserError
from ..common.effort import limited, spend
from ..common.questions import Combatant, ImpossibleError, Question
from .ask import ask, circumstances, system_between

_STEPS_A_CELL = 500  # for setting out a question and wording its answer
_SMALLER = "Compare sides with fewer or smaller units, or leave out --to-finish."


class Matrix(NamedTuple):
    caption: str
    rows: list[str]
    columns: list[str]
    cells: list[list[float | None]]  # None where the rules allow no such attack


def matrix(
    ours: Sequence[Combatant], theirs: Sequence[Combatant], distance: float | None, to_finish: bool
) -> Matrix:
    """Each of ours charging each of theirs or, given a distance, shooting at it."""
    system = system_between((*ours, *theirs))
    if not (system and ours and theirs):
        raise UserError(Problem("UNCODED", "A side has no units. Add some to it."))
    kind = "melee" if distance is None else "shoot"
    known = {each.name: each for each in circumstances(system, kind)}
    facts: dict[str, object] = {"to-finish": True} if to_finish else {}
    if distance is not None:
        facts["range"] = [distance] if known["range"].repeats else distance
    facts.update({name: True for name, each in known.items() if each.assumed_in_matrix})
    headline = ""

    def cell(actor: Combatant, target: Combatant) -> float | None:
        nonlocal headline
        try:
            headline, chance = ask(system, kind, Question((actor,), target, facts)).chances[0]
        except ImpossibleError:
            return None
        return chance

    with limited(_SMALLER):
        spend(_STEPS_A_CELL * len(ours) * len(theirs))
        cells = [[cell(actor, target) for target in theirs] for actor in ours]
    action = (
        f"shoots at the column's from {distance:g}"
        if distance is not None
        else "charges the column's"
    )
    length = "" if distance is not None else ", to the finish" if to_finish else ", for one round"
    caption = f"The row's unit {action}{length}. {headline or 'Chance'}, per cent; a dash means that it cannot."
    return Matrix(caption, [each.name for each in ours], [each.name for each in theirs], cells)
