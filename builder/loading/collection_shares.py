"""One collection, shared among forces that take the field together."""

from collections import Counter
from collections.abc import Sequence

from ..files.forces.collection_file import Lots
from ..model.army import Army
from ..model.units import Unit
from ..muster import Muster


def _fielded(subject: Muster | Army) -> Counter[str]:
    """By id. Allies are not looked for in a collection, and a whole list takes nothing."""
    numbers: Counter[str] = Counter()
    if isinstance(subject, Muster):
        for battalia in subject.battalias:
            if not battalia.ally:
                for fielded in battalia.units:
                    numbers[fielded.unit.id] += fielded.number
    return numbers


def owned_in_turn(lots: Lots, subjects: Sequence[Muster | Army]) -> tuple[dict[Unit, int], ...]:
    """For each, what those before it leave. The lots were read for their armies, in this order."""
    left = dict(lots.numbers)
    shares = []
    for subject, units in zip(subjects, lots.units, strict=True):
        shares.append({unit: left[name] for name, unit in units.items()})
        taken = _fielded(subject)
        for name, unit in units.items():
            left[name] = max(left[name] - taken[unit.id], 0)
    return tuple(shares)
