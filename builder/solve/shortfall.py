"""Why a built force stops short of the collection or of the points."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from math import ceil

from ..loading import remuster
from ..model.force import Entry
from ..model.limit_words import BrokenLimit, demand
from ..model.names import counted, listed
from ..model.problems import Problem
from ..model.units import Unit
from ..muster import Muster
from .brief import Brief
from .finding import most_unspent

# Each try musters the whole force, which is slow for a very large one.
_MOST_TRIES = 12


def shortfall(brief: Brief, built: Muster) -> Iterator[str]:
    unspent = brief.points - built.points
    if brief.owned is not None:
        yield from _collection_notes(brief, built, _left_at_home(brief, brief.owned, built))
    elif unspent > most_unspent(brief.points):
        points_are = counted(unspent, "point is", "points are")
        remedies = "padding or changing what was there" if brief.kept else "padding"
        yield f"{points_are} unspent: the limits allow no more, short of {remedies}."


def _left_at_home(brief: Brief, owned: Mapping[Unit, int], built: Muster) -> Counter[Unit]:
    fielded_units: Counter[Unit] = Counter()
    for battalia in built.battalias:
        for fielded in battalia.units:
            fielded_units[brief.army.units.by_id[fielded.unit.id]] += fielded.number
    return Counter(owned) - fielded_units


def _collection_notes(brief: Brief, built: Muster, at_home: Counter[Unit]) -> Iterator[str]:
    if not at_home:
        if unspent := brief.points - built.points:
            yield f"All that you own is fielded, which leaves {unspent} points unspent."
        else:
            yield "All that you own is fielded."
        return
    by_reason: dict[str, list[str]] = {}
    for unit, number in at_home.items():
        by_reason.setdefault(_obstacle(brief, built, unit), []).append(f"{number} x {unit.name}")
    for reason, units in by_reason.items():
        yield f"Left at home: {listed(units)}. {reason}."


def _obstacle(brief: Brief, built: Muster, unit: Unit) -> str:
    """What one more of this unit would break, in the battalia where it would break least."""
    if brief.banned(unit):
        return "You asked to do without it"
    battalias = len(built.force.battalias)
    positions = range(0, battalias, ceil(battalias / _MOST_TRIES))
    errors = min((_errors_with(built, unit, position) for position in positions), key=len)
    broken = [error.limit for error in errors if isinstance(error, BrokenLimit)]
    rules = dict.fromkeys(demand(limit, brief.army.rule_set.words) for limit in broken)
    return "; ".join(rules) or "The force has no good place for it"


def _errors_with(built: Muster, unit: Unit, position: int) -> list[Problem]:
    """The force's errors, if the battalia at this position had one more of the unit."""
    battalias = list(built.force.battalias)
    battalia = battalias[position]
    battalias[position] = battalia._replace(units=(*battalia.units, Entry(unit.id)))
    return remuster(built, replace(built.force, battalias=tuple(battalias))).errors
