"""Jobs that are refused for their size, before they can take long."""

from ..model.army import Army
from ..model.force import Force
from ..model.force_size import MOST_BATTALIAS, MOST_UNITS
from ..model.limits import Purpose
from ..model.problems import InvalidError, Problem
from ..muster import Muster
from .brief import Brief
from .conflict import ConflictError
from .sketch import Sketch

MOST_BATTALIAS_TO_CHANGE = 100
MOST_LINES_TO_CHANGE = 1000


# Up to this many, the solver will make battalias of a unit or two, or price the cheapest force.
MOST_THIN_BATTALIAS = 30


def refuse_too_large_to_change(before: Muster) -> None:
    force = before.force
    battalias = len(force.battalias)
    lines = sum(len(battalia.units) for battalia in force.battalias)
    if battalias <= MOST_BATTALIAS_TO_CHANGE and lines <= MOST_LINES_TO_CHANGE:
        return
    word = before.army.rule_set.words["battalias"]
    problem = Problem(
        "too-large-to-change",
        "The force is too large to fix or add to: "
        f"it has {battalias:,} {word} and {lines:,} lines of units, "
        f"and the most is {MOST_BATTALIAS_TO_CHANGE:,} and {MOST_LINES_TO_CHANGE:,}.",
        "Split it, or edit it by hand and check it.",
        figures={"battalias": battalias, "lines": lines},
    )
    raise InvalidError(problem.at(force.file, force.lines.get("battalias")))


def _cheapest_command(army: Army, battalias: int) -> int:
    """The price of the general, who leads one of the battalias, and of commanders for the rest."""
    everyone = [*army.commanders, *army.personae]
    commander: int = min(officer.points for officer in everyone if officer.arms)
    general: int = min(officer.points for officer in everyone if officer.can_be_general)
    return general + (battalias - 1) * commander


def has_many_battalias(brief: Brief) -> bool:
    return (brief.battalias or 0) > MOST_THIN_BATTALIAS


def refuse_too_many_battalias(brief: Brief) -> None:
    """Refuse more than the points could pay commanders for."""
    if not brief.battalias or brief.battalias <= MOST_THIN_BATTALIAS:
        return
    points = _cheapest_command(brief.army, brief.battalias)
    if points <= brief.points:
        return
    at_odds = (Purpose.GAME_POINTS, Purpose.BATTALIAS_ASKED)
    guilty = [limit for limit in brief.binding if limit.purpose in at_odds]
    finding = f"Their commanders alone would cost at least {points:,} points."
    note = Problem("cheapest-command", finding, figures={"points": points})
    raise ConflictError(brief.army, guilty, notes=[note])


def refuse_many_thin_battalias(sketch: Sketch) -> None:
    """Sharing too few points among very many battalias is slow, where no force is near a sketch."""
    brief = sketch.brief
    if not brief.battalias or brief.battalias <= MOST_THIN_BATTALIAS or sketch.unspent >= 0:
        return
    word = brief.army.rule_set.words["battalias"]
    points_needed = brief.points - sketch.unspent
    problem = Problem(
        "too-few-points-for-battalias",
        f"{brief.points:,} points are too few for {brief.battalias} {word}. "
        f"Over {MOST_THIN_BATTALIAS}, each must have at least {sketch.size.fewest} "
        "of the list's usual units.",
        f"Ask for fewer {word}, or for about {points_needed:,} points.",
        figures={"battalias": brief.battalias, "points_needed": points_needed},
    )
    raise InvalidError(problem)


def refuse_what_no_file_holds(force: Force) -> None:
    battalias = len(force.battalias)
    units = 0
    for battalia in force.battalias:
        units += sum(entry.number for entry in battalia.units)
    if units <= MOST_UNITS and battalias <= MOST_BATTALIAS:
        return
    problem = Problem(
        "too-large-for-a-file",
        f"The force would have {units:,} units in {battalias:,} battalias, "
        f"and a force file holds {MOST_UNITS:,} in {MOST_BATTALIAS:,}.",
        "Ask for fewer points.",
        figures={"units": units, "battalias": battalias},
    )
    raise InvalidError(problem)
