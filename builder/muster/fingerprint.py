"""A short mark of what a force fields. Rosters in print rely on this recipe: keep it."""

import json
from base64 import b32encode
from collections import Counter
from collections.abc import Iterable
from hashlib import sha256

from ..model.commanders import BattaliaOption, Commander
from ..model.rules import Rule
from ..model.units import Unit
from .result import Muster, MusteredBattalia

_DIGEST_BYTES = 5  # eight characters in base 32
_HALF = 4


def _ids(rules: Iterable[Rule]) -> list[str]:
    return sorted(rule.id for rule in rules)


def _unit(unit: Unit, in_full: bool) -> str:
    mark = "+".join((unit.id, *sorted(unit.option_ids), str(unit.points)))
    if not in_full:
        return mark
    weapons = sorted((weapon.id, weapon.range) for weapon in unit.weapons)
    profile = sorted(unit.profile.items())
    return json.dumps([mark, unit.arm, unit.type.id, unit.move, profile, weapons, _ids(unit.rules)])


def _commander(commander: Commander, in_full: bool) -> str:
    mark = f"{commander.post} {commander.id} {commander.bought_rating} {commander.points}"
    if not in_full:
        return mark
    abilities = sorted(commander.abilities)
    return json.dumps(
        [mark, commander.rolled_rating, abilities, _ids(commander.joined), _ids(commander.nearby)]
    )


def _option(option: BattaliaOption, in_full: bool) -> str:
    return json.dumps([option.id, option.summary]) if in_full else option.id


def _battalia(battalia: MusteredBattalia, in_full: bool) -> str:
    units: Counter[str] = Counter()
    for fielded in battalia.units:
        units[_unit(fielded.unit, in_full)] += fielded.number
    options = sorted(_option(option, in_full) for option in battalia.options)
    lines = (f"{number} {unit}" for unit, number in sorted(units.items()))
    return ";".join((_commander(battalia.leader.commander, in_full), *options, *lines))


def fingerprint(muster: Muster) -> str:
    """Comments, order, spelling, names and colours do not change it."""
    army = muster.army
    # A bundled list's ids say what is fielded. An own list can put anything under any id.
    in_full = army.own_file is not None
    parts = (
        army.id,
        army.variant.id if army.variant else "",
        _commander(muster.general.commander, in_full),
        *sorted(_battalia(battalia, in_full) for battalia in muster.battalias),
    )
    digest = sha256("\n".join(parts).encode()).digest()
    code = b32encode(digest[:_DIGEST_BYTES]).decode()
    return f"{code[:_HALF]}-{code[_HALF:]}"
