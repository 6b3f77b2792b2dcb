"""A short mark of what a force fields."""

from base64 import b32encode
from collections import Counter
from hashlib import sha256

from .result import Leader, Muster, MusteredBattalia


def _leader(leader: Leader) -> str:
    return f"{leader.commander.post} {leader.commander.id} {leader.commander.rating} {leader.commander.points}"


def _battalia(battalia: MusteredBattalia) -> str:
    units: Counter[str] = Counter()
    for each in battalia.units:
        units["+".join((each.unit.id, *sorted(each.unit.marks), str(each.unit.points)))] += each.number
    lines = (f"{number} {unit}" for unit, number in sorted(units.items()))
    return ";".join((_leader(battalia.leader), *sorted(option.id for option in battalia.options), *lines))


def fingerprint(muster: Muster) -> str:
    """Comments, order, spelling, names and colours do not change it. Rosters in print rely on this recipe: keep it."""
    army = muster.army
    parts = (
        army.id,
        army.variant.id if army.variant else "",
        _leader(muster.general),
        *sorted(map(_battalia, muster.battalias)),
    )
    code = b32encode(sha256("\n".join(parts).encode()).digest()[:5]).decode()
    return f"{code[:4]}-{code[4:]}"
