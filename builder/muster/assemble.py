"""From a force and its list to a Muster."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..model.army import Army
from ..model.commanders import BattaliaOption, Commander, Grant
from ..model.force import Entry, Force
from ..model.limits import Limit, points_limit
from ..model.problems import Problem
from .judge import judge
from .named import Named
from .resolve import Resolver
from .result import Fielded, Muster, MusteredBattalia

USUAL_BREAK_AT = 50


def _with_included_units(battalias: list[MusteredBattalia], army: Army) -> list[MusteredBattalia]:
    present = {each.unit.id for battalia in battalias for each in battalia.units}
    completed = []
    for battalia in battalias:
        missing = [
            army.units.by_id[each]
            for each in battalia.leader.commander.includes
            if each not in present
        ]
        present.update(unit.id for unit in missing)
        line = battalia.leader.appointment.line
        included = (
            Fielded(Entry(unit.id, line=line), unit, unit, included=True) for unit in missing
        )
        completed.append(
            battalia._replace(units=(*battalia.units, *included)) if missing else battalia
        )
    return completed


def _givers(battalia: MusteredBattalia) -> list[Commander | BattaliaOption]:
    return [battalia.leader.commander, *battalia.options]


def _with_grants(battalia: MusteredBattalia, army_wide: list[Grant]) -> MusteredBattalia:
    grants = army_wide + [
        grant for giver in _givers(battalia) for grant in giver.grants if grant.scope == "battalia"
    ]
    if not grants:
        return battalia
    units = (
        each._replace(
            unit=each.chosen.taking(
                grant.option for grant in grants if grant.to.selects(each.chosen)
            )
        )
        for each in battalia.units
    )
    return battalia._replace(units=tuple(units))


def _as_departure(fault: Problem) -> Problem:
    return replace(fault, finding=f"Departure: {fault.finding}", remedy="", severity="advice")


def _of_event(unjudged: Muster) -> Iterator[Problem]:
    event, force = unjudged.army.event, unjudged.force
    if event and event.refusal:
        yield Problem("UNCODED", event.refusal, line=force.lines.get("army"), file=force.file)
    if event and force.scenario:
        message = f"A scenario cannot be entered for {event.name}. Remove `scenario`, and keep to the list."
        yield Problem("UNCODED", message, line=force.lines.get("scenario"), file=force.file)


def _overruled(unjudged: Muster) -> Iterator[Problem]:
    """Advice on what the entrant wrote that is the event's to say."""
    event, force = unjudged.army.event, unjudged.force
    if not event:
        return
    break_at = event.break_at or USUAL_BREAK_AT
    if force.break_at not in (None, break_at):
        message = f"In {event.name} an army breaks at {break_at}%, not {force.break_at}%. Remove `break_at`."
        yield Problem(
            "UNCODED", message, line=force.lines.get("break_at"), file=force.file, severity="advice"
        )
    if force.points not in (None, unjudged.limit):
        message = f"The limit of {event.name} is {event.points} points, and wins. Change `points` to match."
        yield Problem(
            "UNCODED", message, line=force.lines.get("points"), file=force.file, severity="advice"
        )


def limits_in_play(army: Army, points: int | None) -> Sequence[Limit]:
    return (*([points_limit(points)] if points else []), *army.limits)


def muster(force: Force, army: Army, named: Named | None = None) -> Muster:
    if named is None:
        from importlib import import_module

        anywhere = import_module("battalia.files.sources").ANYWHERE
        loaded: Muster = import_module("battalia.loading").muster_force(force, army, anywhere)
        return loaded
    resolver = Resolver(army, named, force.file, force.scenario)
    general = resolver.general(force.general, force.battalias)
    battalias = [
        resolver.battalia(each, position, general)
        for position, each in enumerate(force.battalias, 1)
    ]
    battalias = _with_included_units(battalias, army)
    advice: list[Problem] = []
    if any(entry.colours for battalia in force.battalias for entry in battalia.units):
        from .colours import FlagIssuer

        issuer = FlagIssuer(force, named)
        battalias, advice = [issuer.present(each) for each in battalias], issuer.problems
    givers = [general.commander, *(giver for battalia in battalias for giver in _givers(battalia))]
    army_wide = [grant for giver in givers for grant in giver.grants if grant.scope == "army"]
    unjudged = Muster(
        force=force,
        army=army,
        named=named,
        general=general,
        battalias=tuple(_with_grants(battalia, army_wide) for battalia in battalias),
        limit=(army.event and army.event.points) or force.points,
        unknown_names=tuple(resolver.problems),
    )
    faults = [*resolver.departures, *judge(unjudged, limits_in_play(army, unjudged.limit))]
    if force.scenario:
        faults = [_as_departure(each) for each in faults if each.severity == "error"]
    problems = [
        *_of_event(unjudged),
        *_overruled(unjudged),
        *force.advice,
        *resolver.problems,
        *advice,
        *faults,
    ]
    problems.sort(key=lambda each: (each.severity != "error", each.line or 0))
    return replace(unjudged, problems=tuple(problems))
