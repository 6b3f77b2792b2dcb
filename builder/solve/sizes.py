"""Jobs that are refused for their size, with no solving."""

from ..files.force_file import MOST_UNITS
from ..model.force import Force
from ..model.problems import InvalidError, Problem
from ..muster import Muster
from .brief import Brief
from .conflict import ConflictError

MOST_BATTALIAS_TO_FIX = 100
MOST_LINES_TO_FIX = 1000

# As the force's schema has it.
MOST_BATTALIAS_IN_A_FILE = 500

# Up to this many, the solver soon finds the exact price of the cheapest force, which says more.
_FEW_BATTALIAS = 12


def refuse_too_large_to_fix(before: Muster) -> None:
    force, word = before.force, before.army.rule_set.words["battalias"]
    lines = sum(len(battalia.units) for battalia in force.battalias)
    if len(force.battalias) > MOST_BATTALIAS_TO_FIX or lines > MOST_LINES_TO_FIX:
        message = (
            f"The force is too large to fix: it has {len(force.battalias):,} {word} and {lines:,} lines of units, "
            f"and the most is {MOST_BATTALIAS_TO_FIX:,} and {MOST_LINES_TO_FIX:,}. "
            "Split it, or mend by hand what `battalia check` lists."
        )
        raise InvalidError(Problem(message, force.lines.get("battalias"), force.file))


def refuse_too_many_battalias(brief: Brief) -> None:
    """More than the points could pay commanders for."""
    army = brief.army
    points = next(limit for limit in brief.binding if limit.id == "points")
    everyone = (*army.commanders, *army.personae)
    commander = min(officer.points for officer in everyone if officer.arms)
    general = min(officer.points for officer in everyone if "general" in officer.roles)
    for limit in brief.binding:
        if (limit.id, limit.side) == ("battalias", "min") and limit.amount > _FEW_BATTALIAS:
            least = general + (limit.amount - 1) * commander
            if least > brief.points:
                hint = f"Their commanders alone would cost at least {least:,} points."
                raise ConflictError(army, [points, limit], hint=hint)


def refuse_what_no_file_holds(force: Force) -> None:
    units = sum(entry.number for battalia in force.battalias for entry in battalia.units)
    if units > MOST_UNITS or len(force.battalias) > MOST_BATTALIAS_IN_A_FILE:
        raise InvalidError(
            f"The force would have {units:,} units in {len(force.battalias):,} battalias, and a force file holds "
            f"{MOST_UNITS:,} in {MOST_BATTALIAS_IN_A_FILE:,}. Ask for fewer points."
        )
