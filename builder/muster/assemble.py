"""From a force, its list and whatever else it names, to a Muster."""

from collections.abc import Sequence
from dataclasses import replace

from ..model.army import Army
from ..model.force import NO_CHANGES, Force
from ..model.limits import Limit, points_limit
from ..model.problems import Problem, Words, joined
from ..model.spelling import spelt_out
from .broken_limits import broken_limits
from .command_advice import command_advice
from .event_terms import event_problems
from .faults import faults_of_form
from .findings import Findings
from .grants import with_grants, with_included_units
from .named import Named
from .resolve import resolved
from .result import Fielded, Muster, MusteredBattalia
from .staging import report_staging


def _is_changed(fielded: Fielded) -> bool:
    return fielded.entry.changes != NO_CHANGES or fielded.before_liberties is not None


def _with_changes(
    battalia: MusteredBattalia, army: Army, named: Named, findings: Findings
) -> MusteredBattalia:
    if not any(map(_is_changed, battalia.units)):
        return battalia
    from .changed_units import UnitChanger
    from .implied import mismatch_advice

    extras = named.extras_of(battalia.ally or army)
    units = []
    for fielded in battalia.units:
        if fielded.entry.changes != NO_CHANGES:
            fielded = UnitChanger(fielded, extras, named, findings).changed()
        elif fielded.before_liberties and findings.scenario:
            for problem in mismatch_advice(fielded, fielded.unit, extras.rule_set, written={}):
                findings.report(problem, fielded.entry.line)
        units.append(fielded)
    return battalia._replace(units=tuple(units))


def _with_colours(
    battalias: list[MusteredBattalia], force: Force, named: Named
) -> tuple[list[MusteredBattalia], list[Problem]]:
    """With advice on any flag that is not found."""
    if not any(entry.colours for battalia in force.battalias for entry in battalia.units):
        return battalias, []
    from .colours import FlagIssuer

    issuer = FlagIssuer(force, named)
    issuer.set_aside(battalias)
    return [issuer.present(battalia) for battalia in battalias], issuer.problems


def limits_in_play(army: Army, points: int | None) -> Sequence[Limit]:
    if points:
        return (points_limit(points), *army.limits)
    return army.limits


def _as_departure(fault: Problem, remedy: Words) -> Problem:
    return Problem(
        "departure",
        joined("Departure: ", fault.finding),
        remedy,
        line=fault.line,
        file=fault.file,
        severity="advice",
        subject=fault.subject,
        figures=fault.figures,
    )


def _verdict(
    unjudged: Muster, liberties: Sequence[Problem], advise_on_command: bool
) -> list[Problem]:
    """In a scenario, what would be an error is only a departure from the list."""
    faults = faults_of_form(unjudged)
    breaches = broken_limits(unjudged, limits_in_play(unjudged.army, unjudged.limit))
    if not unjudged.force.scenario:
        advice = command_advice(unjudged) if advise_on_command else []
        return [*faults, *breaches, *advice]
    departures = [_as_departure(fault, fault.remedy) for fault in (*liberties, *faults)]
    for breach in breaches:
        if breach.severity == "error":
            departures.append(_as_departure(breach, remedy=""))
    return departures


def _points_allowed(force: Force, army: Army) -> int | None:
    if army.event and army.event.points:
        return army.event.points
    return force.points


def _errors_first(problem: Problem) -> tuple[bool, int]:
    return problem.severity != "error", problem.line or 0


def muster(force: Force, army: Army, named: Named, *, advise_on_command: bool = True) -> Muster:
    """Reads no file: `battalia.loading` gathers the list and what else the force names."""
    force = spelt_out(force, army, named.allies.armies)
    findings = Findings(force)
    generals, battalias = resolved(force, army, named, findings)
    report_staging(force, army, generals, battalias, findings)
    battalias = with_grants(with_included_units(battalias, army), generals, army)
    battalias = [_with_changes(battalia, army, named, findings) for battalia in battalias]
    battalias, colours_advice = _with_colours(battalias, force, named)
    unread = [problem for problem in force.advice if problem.code == "unread-line"]
    errors = [problem for problem in findings.problems if problem.severity == "error"]
    unjudged = Muster(
        force=force,
        army=army,
        named=named,
        general=generals[0],
        further_generals=tuple(generals[1:]),
        battalias=tuple(battalias),
        limit=_points_allowed(force, army),
        unknown_names=(*unread, *errors),
    )
    problems = [
        *event_problems(force, army),
        *force.advice,
        *findings.problems,
        *colours_advice,
        *_verdict(unjudged, findings.liberties, advise_on_command),
    ]
    return replace(unjudged, problems=tuple(sorted(problems, key=_errors_first)))
