"""Jobs that are refused for their size, before they can take long."""

from ..files.forces.force_file import MOST_UNITS
from ..model.army import Army
from ..model.force import Force
from ..model.problems import InvalidError, Problem
from ..muster import Muster
from .brief import Brief
from .conflict import ConflictError
from .sketch import Sketch

MOST_BATTALIAS_TO_CHANGE = 100
MOST_LINES_TO_CHANGE = 1000

# As the force's schema has it.
MOST_BATTALIAS_IN_A_FILE = 500

# Up to this many, the solver will make battalias of a unit or two, or find the price of the cheapest force.
MOST_THIN_BATTALIAS = 30


def refuse_too_large_to_change(before: Muster) -> None:
    force, word = before.force, before.army.rule_set.words["battalias"]
    lines = sum(len(battalia.units) for battalia in force.battalias)
    if len(force.battalias) > MOST_BATTALIAS_TO_CHANGE or lines > MOST_LINES_TO_CHANGE:
        message = (
            "The force is too large to fix or add to: "
            f"it has {len(force.battalias):,} {word} and {lines:,} lines of units, "
            f"and the most is {MOST_BATTALIAS_TO_CHANGE:,} and {MOST_LINES_TO_CHANGE:,}. "
            "Split it, or edit it by hand and run `battalia check`."
        )
        raise InvalidError(
            Problem("UNCODED", message, line=force.lines.get("battalias"), file=force.file)
        )


def _cheapest_command(army: Army, battalias: int) -> int:
    everyone = [*army.commanders, *army.personae]
    commander: int = min(officer.points for officer in everyone if officer.arms)
    general: int = min(officer.points for officer in everyone if "general" in officer.roles)
    return general + (battalias - 1) * commander


def refuse_too_many_battalias(brief: Brief) -> None:
    """More than the points could pay commanders for."""
    if not brief.battalias or brief.battalias <= MOST_THIN_BATTALIAS:
        return
    least = _cheapest_command(brief.army, brief.battalias)
    if least > brief.points:
        guilty = [limit for limit in brief.binding if limit.id in ("points", "battalias")]
        raise ConflictError(
            brief.army, guilty, hint=f"Their commanders alone would cost at least {least:,} points."
        )


def refuse_many_thin_battalias(sketch: Sketch) -> None:
    """For when no force lies near the sketch: sharing too few points among very many battalias is slow."""
    brief, word = sketch.brief, sketch.brief.army.rule_set.words["battalias"]
    if brief.battalias and brief.battalias > MOST_THIN_BATTALIAS and sketch.unspent < 0:
        raise InvalidError(
            Problem(
                "UNCODED",
                f"{brief.points:,} points are too few for {brief.battalias} {word}. Over {MOST_THIN_BATTALIAS}, each must "
                f"have at least {sketch.size[0]} of the list's usual units. Ask for fewer {word}, "
                f"or for about {brief.points - sketch.unspent:,} points.",
            )
        )


def refuse_what_no_file_holds(force: Force) -> None:
    units = sum(entry.number for battalia in force.battalias for entry in battalia.units)
    if units > MOST_UNITS or len(force.battalias) > MOST_BATTALIAS_IN_A_FILE:
        raise InvalidError(
            Problem(
                "UNCODED",
                f"The force would have {units:,} units in {len(force.battalias):,} battalias, and a force file holds "
                f"{MOST_UNITS:,} in {MOST_BATTALIAS_IN_A_FILE:,}. Ask for fewer points.",
            )
        )
