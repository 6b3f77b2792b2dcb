"""From a force, its list and whatever else it names, to a Muster."""

from collections.abc import Sequence
from dataclasses import replace

from ..model.army import Army
from ..model.commanders import Grant
from ..model.force import Entry, Force
from ..model.limits import Limit, Scope, points_limit
from ..model.problems import Problem, Words, joined
from ..model.spelling import spelt_out
from .broken_limits import broken_limits
from .command_advice import command_advice
from .event_terms import event_problems
from .faults import faults_of_form
from .findings import Findings
from .named import Named
from .resolve import resolved
from .result import Fielded, Leader, Muster, MusteredBattalia


def _with_included_units(battalias: list[MusteredBattalia], army: Army) -> list[MusteredBattalia]:
    """A unit that comes with a persona joins his battalia, unless the force has it already."""
    present = {fielded.unit.id for battalia in battalias for fielded in battalia.units}
    completed = []
    for battalia in battalias:
        for unit_id in battalia.leader.commander.includes:
            if unit_id in present:
                continue
            present.add(unit_id)
            unit = army.units.by_id[unit_id]
            entry = Entry(unit_id, line=battalia.leader.appointment.line)
            included = Fielded(entry, chosen=unit, unit=unit, included=True)
            battalia = battalia._replace(units=(*battalia.units, included))
        completed.append(battalia)
    return completed


def _grants_in(battalia: MusteredBattalia) -> list[Grant]:
    grants = list(battalia.leader.commander.grants)
    for option in battalia.options:
        grants += option.grants
    return grants


def _granted(battalia: MusteredBattalia, grants: Sequence[Grant]) -> MusteredBattalia:
    if not grants:
        return battalia
    units = []
    for fielded in battalia.units:
        imposed = [grant.option for grant in grants if grant.to.selects(fielded.chosen)]
        units.append(fielded._replace(unit=fielded.chosen.taking(imposed)))
    return battalia._replace(units=tuple(units))


def _with_grants(battalias: list[MusteredBattalia], general: Leader) -> list[MusteredBattalia]:
    """The units, with the options that commanders and battalias' options impose on them."""
    all_grants = list(general.commander.grants)
    for battalia in battalias:
        all_grants += _grants_in(battalia)
    # Once, however many battalias bring the same grant.
    distinct = {id(grant): grant for grant in all_grants}.values()
    army_wide = [grant for grant in distinct if grant.scope == Scope.ARMY]
    completed = []
    for battalia in battalias:
        own = [grant for grant in _grants_in(battalia) if grant.scope == Scope.BATTALIA]
        completed.append(_granted(battalia, army_wide + own))
    return completed


def _with_colours(
    battalias: list[MusteredBattalia], force: Force, named: Named
) -> tuple[list[MusteredBattalia], list[Problem]]:
    """With advice on any flag that is not found."""
    if not any(entry.colours for battalia in force.battalias for entry in battalia.units):
        return battalias, []
    from .colours import FlagIssuer

    issuer = FlagIssuer(force, named)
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
    force = spelt_out(force, army)
    findings = Findings(force)
    general, battalias = resolved(force, army, named, findings)
    battalias = _with_included_units(battalias, army)
    battalias, colours_advice = _with_colours(battalias, force, named)
    unread = [problem for problem in force.advice if problem.code == "unread-line"]
    unjudged = Muster(
        force=force,
        army=army,
        named=named,
        general=general,
        battalias=tuple(_with_grants(battalias, general)),
        limit=_points_allowed(force, army),
        unknown_names=(*unread, *findings.problems),
    )
    problems = [
        *event_problems(force, army),
        *force.advice,
        *findings.problems,
        *colours_advice,
        *_verdict(unjudged, findings.liberties, advise_on_command),
    ]
    return replace(unjudged, problems=tuple(sorted(problems, key=_errors_first)))
