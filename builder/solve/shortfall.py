"""Why a built force stops short of the collection or of the points."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from ..model.force import Entry
from ..model.names import counted, listed
from ..model.units import Unit
from ..muster import Muster, muster
from .brief import Brief

# Each try musters the whole force, which is slow for a very large one.
_MOST_TRIES = 12


def _obstacle(brief: Brief, built: Muster, unit: Unit) -> str:
    """What one more of this unit would break, in the battalia where it would break least."""
    if brief.banned(unit):
        return "You asked to do without it"
    battalias = built.force.battalias
    broken = []
    step = ceil(len(battalias) / _MOST_TRIES)
    for at, battalia in list(enumerate(battalias))[::step]:
        larger = (
            *battalias[:at],
            battalia._replace(units=(*battalia.units, Entry(unit.id))),
            *battalias[at + 1 :],
        )
        broken.append(
            [
                each.subject
                for each in muster(replace(built.force, battalias=larger), brief.army).errors
            ]
        )
    least = min(broken, key=len)
    return "; ".join(dict.fromkeys(least)) or "The force has no good place for it"


def _why_unspent(brief: Brief) -> str:
    if brief.kept:
        return "the limits allow no more, short of padding or changing what was there"
    return "the limits allow no more, short of padding"


def shortfall(brief: Brief, built: Muster) -> Iterator[str]:
    unspent = brief.points - built.points
    if brief.owned is None:
        if unspent * 100 > brief.points:
            yield f"{counted(unspent, 'point is', 'points are')} unspent: {_why_unspent(brief)}."
        return
    at_home = Counter(brief.owned)
    at_home.subtract(
        brief.army.units.by_id[each.unit.id]
        for b in built.battalias
        for each in b.units
        for _ in range(each.number)
    )
    by_reason: dict[str, list[str]] = {}
    for unit, number in (+at_home).items():
        by_reason.setdefault(_obstacle(brief, built, unit), []).append(f"{number} x {unit.name}")
    for reason, units in by_reason.items():
        yield f"Left at home: {listed(units)}. {reason}."
    if not by_reason:
        yield f"All that you own is fielded{f', which leaves {unspent} points unspent' if unspent else ''}."
