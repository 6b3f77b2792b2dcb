"""What changed from one force to another, in a player's words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product

from ..model.units import Unit
from ..muster import Leader, Muster, MusteredBattalia
from ..muster.fingerprint import fingerprint
from ..solve.changes import options_exchanged

SAME_FORCE = "They are the same force."

# Units of one kind, with the same options, in one battalia: its name, and their label.
_Posted = tuple[str, str]
_Pair = tuple[MusteredBattalia, MusteredBattalia]


def _units(battalia: MusteredBattalia) -> Counter[str]:
    units: Counter[str] = Counter()
    for fielded in battalia.units:
        units[fielded.unit.id] += fielded.number
    return units


def _pairs(before: Muster, after: Muster) -> list[_Pair]:
    """Battalias may be renamed or reordered, so each goes with the one most like it."""
    units = {id(battalia): _units(battalia) for battalia in (*before.battalias, *after.battalias)}

    def likeness(pair: _Pair) -> tuple[int, bool, bool]:
        old, new = pair
        shared = (units[id(old)] & units[id(new)]).total()
        return shared, old.leader.commander.id == new.leader.commander.id, old.name == new.name

    pairs: list[_Pair] = []
    taken: set[tuple[str, int]] = set()
    for old, new in sorted(product(before.battalias, after.battalias), key=likeness, reverse=True):
        places = {("old", old.position), ("new", new.position)}
        shared, _, same_name = likeness((old, new))
        if (shared or same_name) and taken.isdisjoint(places):
            taken |= places
            pairs.append((old, new))
    return sorted(pairs, key=lambda pair: pair[1].position)


def _who(leader: Leader) -> str:
    commander = leader.commander
    if leader.name == commander.name:
        return f"{leader.name} ({commander.points} points)"
    return f"{leader.name} ({commander.name}, {commander.points} points)"


def _post(leader: Leader) -> tuple[str, int]:
    return leader.commander.id, leader.commander.points


def _commander(battalia: MusteredBattalia) -> str:
    return "the general" if battalia.leader.is_general else _who(battalia.leader)


def _command_changes(old: MusteredBattalia, new: MusteredBattalia) -> Iterator[str]:
    under_general = (old.leader.is_general, new.leader.is_general)
    if not all(under_general) and (any(under_general) or _post(old.leader) != _post(new.leader)):
        yield f"Gave {new.name} to {_commander(new)}, in place of {_commander(old)}."
    had = {option.name for option in old.options}
    has = {option.name for option in new.options}
    yield from (f"{new.name} gave up {name}." for name in sorted(had - has))
    yield from (f"{new.name} took {name}." for name in sorted(has - had))


def _battalia_changes(before: Muster, after: Muster, pairs: Sequence[_Pair]) -> Iterator[str]:
    kept = {old.position for old, _ in pairs}
    continued = {new.position for _, new in pairs}
    for old in before.battalias:
        if old.position not in kept:
            yield f"Removed {old.name}, under {_commander(old)}."
    for new in after.battalias:
        if new.position not in continued:
            yield f"Raised {new.name}, under {_commander(new)}."
            yield from (f"{new.name} took {option.name}." for option in new.options)
    for old, new in pairs:
        yield from _command_changes(old, new)


class _UnitChanges:
    """The units that are in only one of the forces, explained away one kind of change at a time."""

    def __init__(self, before: Muster, after: Muster, pairs: Sequence[_Pair]) -> None:
        self._units: dict[str, Unit] = {}
        new_names = {old.position: new.name for old, new in pairs}
        had = self._posted(before, new_names)
        has = self._posted(after, {})
        self._lost = had - has
        self._gained = has - had

    def _posted(self, muster: Muster, names: dict[int, str]) -> Counter[_Posted]:
        numbers: Counter[_Posted] = Counter()
        for battalia in muster.battalias:
            name = names.get(battalia.position, battalia.name)
            for fielded in battalia.units:
                self._units[fielded.unit.label] = fielded.unit
                numbers[name, fielded.unit.label] += fielded.number
        return numbers

    def _take(self, lost: _Posted, gained: _Posted) -> int:
        number = min(self._lost[lost], self._gained[gained])
        self._lost[lost] -= number
        self._gained[gained] -= number
        return number

    def _moves(self) -> Iterator[str]:
        for lost, gained in product(self._lost, self._gained):
            (origin, label), (destination, new_label) = lost, gained
            if label == new_label and (number := self._take(lost, gained)):
                yield f"Moved {number} x {label} from {origin} to {destination}."

    def _refits(self) -> Iterator[str]:
        for lost, gained in product(self._lost, self._gained):
            (battalia, label), (new_battalia, new_label) = lost, gained
            old, new = self._units[label], self._units[new_label]
            if (battalia, old.id) == (new_battalia, new.id) and (
                number := self._take(lost, gained)
            ):
                yield f"{number} x {label} in {battalia} {options_exchanged(old, new)}."

    def words(self) -> Iterator[str]:
        yield from self._moves()
        yield from self._refits()
        for (battalia, label), number in (+self._lost).items():
            yield f"Dropped {number} x {label} from {battalia}."
        for (battalia, label), number in (+self._gained).items():
            yield f"Added {number} x {label} to {battalia}."


def _variant(muster: Muster) -> str:
    return muster.army.variant.name if muster.army.variant else "none"


def _changes(before: Muster, after: Muster) -> Iterator[str]:
    if before.army.id != after.army.id:
        yield f"Changed army, from {before.army.name} to {after.army.name}."
        return
    if _variant(before) != _variant(after):
        yield f"Changed variant, from {_variant(before)} to {_variant(after)}."
    if _post(before.general) != _post(after.general):
        yield f"Made {_who(after.general)} the general, in place of {_who(before.general)}."
    pairs = _pairs(before, after)
    yield from _battalia_changes(before, after, pairs)
    yield from _UnitChanges(before, after, pairs).words()


def _total(before: Muster, after: Muster) -> str:
    if before.points == after.points:
        return f"Both cost {after.points:,} points."
    return f"The total went from {before.points:,} to {after.points:,} points."


def differences(before: Muster, after: Muster) -> list[str]:
    is_partial = bool(before.unread or after.unread)
    if fingerprint(before) == fingerprint(after):
        return ["As far as they could be read, they are the same." if is_partial else SAME_FORCE]
    changes = list(_changes(before, after)) or ["They differ in details: compare their rosters."]
    changes.append(_total(before, after))
    if is_partial:
        changes.append("Lines that could not be read are left out of this.")
    return changes
