"""An event's rules, as limits on one army list."""

from collections.abc import Iterable
from dataclasses import replace

from ...model.army import Army
from ...model.limits import ANY_UNIT, Limit, Measure, Scope, Selector, Side
from ...model.pieces import NAMED, Kind
from ...model.problems import InvalidError, Problem, UserError
from ..lists.limit_tables import LimitTables, unlifted
from ..lists.selectors import request_selector
from ..text.cross_checks import CrossChecks, as_list
from ..text.located import Table
from .bans import ban_limits

_UNKNOWN_NAME = "unknown-name"
_PERSONAE = Selector("named commander", "named commanders", Kind.COMMANDER, frozenset({NAMED}))


def _span(
    data: Table,
    key: str,
    count: Selector,
    measure: Measure = Measure.UNITS,
    scope: Scope = Scope.ARMY,
) -> list[Limit]:
    """The limits that `key: {min: ..., max: ...}` stands for."""
    span = data.get(key, {})
    if Side.MIN in span and Side.MAX in span and span[Side.MIN] > span[Side.MAX]:
        finding = f"The `min` of `{key}` is above its `max`."
        raise InvalidError(data.problem("min-above-max", finding, "Swap them.", key=key))
    return [
        Limit(f"event-{key}", count, side, span[side], measure, scope)
        for side in Side
        if side in span
    ]


def _bans(data: Table, army: Army, checks: CrossChecks) -> list[Limit]:
    limits = []
    for name in as_list(data.get("banned")):
        try:
            limits += ban_limits(army, name)
        except UserError as error:
            problem = replace(error.problems[0], code=_UNKNOWN_NAME, subject=name)
            checks.problems.append(data.placed(problem, "banned"))
    return limits


def span_limits(data: Table, army: Army) -> list[Limit]:
    limits = [
        *_span(data, "battalias", ANY_UNIT, measure=Measure.BATTALIAS),
        *_span(data, "units_per_battalia", ANY_UNIT, scope=Scope.BATTALIA),
        *_span(data, "personae", _PERSONAE),
    ]
    for arm in data.get("share", ()):
        limits += _span(data["share"], arm, request_selector(army, arm), measure=Measure.PERCENT)
    return limits


def further_limits(data: Table, army: Army, checks: CrossChecks) -> list[Limit]:
    commanders = (*army.commanders, *army.personae)
    tables = LimitTables(army.units, commanders, army.battalia_options, army.rule_set, checks)
    return list(tables.limits(data.get("limits", ())))


def event_limits(data: Table, army: Army, checks: CrossChecks) -> list[Limit]:
    """A name that this list lacks selects nothing in it, and is reported to the checks."""
    spans = span_limits(data, army)
    return [*spans, *_bans(data, army, checks), *further_limits(data, army, checks)]


def _faults_under(data: Table, army: Army) -> dict[object, Problem]:
    """By a key that is the same for one fault, whichever list it shows in."""
    checks = CrossChecks()
    event_limits(data, army, checks)
    unlifted(army.listed_limits, [data], checks)
    faults: dict[object, Problem] = {}
    for problem in checks.problems:
        if problem.code == _UNKNOWN_NAME:
            faults[problem.line, problem.subject] = problem
        else:
            faults[problem] = problem
    return faults


def _in_both(earlier: dict[object, Problem], later: dict[object, Problem]) -> dict[object, Problem]:
    """Of two wordings of a fault, one that suggests a name is kept."""
    common = {}
    for key, problem in later.items():
        if key not in earlier:
            continue
        if earlier[key].suggestions and not problem.suggestions:
            problem = earlier[key]
        common[key] = problem
    return common


def check_names(data: Table, armies: Iterable[Army]) -> None:
    """A name is wrong only if none of the event's lists has it."""
    wrong: dict[object, Problem] = {}
    for army in armies:
        faults = _faults_under(data, army)
        wrong = _in_both(wrong, faults) if wrong else faults
        if not wrong:
            return
    raise InvalidError(*wrong.values())
