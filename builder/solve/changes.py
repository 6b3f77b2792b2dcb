"""What became of a force's command, in words: its general, its commanders and options, and what they impose."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ..model.names import listed
from ..model.units import Unit
from ..muster import Fielded, Leader, Muster, MusteredBattalia

# A battalia as it was, and as it is unless it was removed.
Pair = tuple[MusteredBattalia, MusteredBattalia | None]


def has_a_name(leader: Leader) -> bool:
    return leader.commander.is_persona or leader.name != leader.commander.name


def _who(leader: Leader) -> str:
    return leader.name if has_a_name(leader) else f"the list's {leader.name}"


def alike(one: Unit, other: Unit) -> bool:
    """Whether they cost the same and play the same."""
    if (one.points, one.profile, one.type.id) != (other.points, other.profile, other.type.id):
        return False
    return _rules_and_weapons(one) == _rules_and_weapons(other)


def _rules_and_weapons(unit: Unit) -> set[str]:
    return {rule.id for rule in unit.rules} | {weapon.id for weapon in unit.weapons}


def options_exchanged(before: Unit, after: Unit) -> str:
    lost = [option.name for option in before.taken if option.id not in after.option_ids]
    gained = [option.name for option in after.taken if option.id not in before.option_ids]
    return listed(
        f"{verb} {listed(names)}" for verb, names in (("gave up", lost), ("took", gained)) if names
    )


def _leader_changes(name: str, before: Leader, after: Leader) -> Iterator[str]:
    if before.is_general and after.is_general:
        return
    if before.commander.id == after.commander.id and before.is_general == after.is_general:
        return
    if before.name == after.name and after.is_general:
        yield f"{after.name} leads {name} as the general."
    elif before.name == after.name:
        yield f"Made {after.name} of {name} the list's {after.commander.name}, in place of its {before.commander.name}."
    else:
        successor = "the general" if after.is_general else _who(after)
        yield f"Gave {name} to {successor}, in place of {_who(before)}."


def _as_chosen(fielded: Fielded) -> tuple[str, frozenset[str]]:
    return fielded.chosen.id, fielded.chosen.option_ids


def _numbers(battalia: MusteredBattalia) -> Counter[tuple[str, frozenset[str]]]:
    numbers: Counter[tuple[str, frozenset[str]]] = Counter()
    for fielded in battalia.units:
        numbers[_as_chosen(fielded)] += fielded.number
    return numbers


def _imposed_changes(before: MusteredBattalia, after: MusteredBattalia) -> Iterator[str]:
    """Units that are written as they were, but that the new command makes different."""
    old_units = {_as_chosen(fielded): fielded.unit for fielded in before.units}
    new_units = {_as_chosen(fielded): fielded.unit for fielded in after.units}
    for kind, number in (_numbers(before) & _numbers(after)).items():
        old, new = old_units[kind], new_units[kind]
        if alike(old, new):
            continue
        change = (
            f"As a result, {number} x {old.label} in {before.name} {options_exchanged(old, new)}"
        )
        if old.points != new.points:
            change += f", at {new.points} points a unit in place of {old.points}"
        yield f"{change}."
    for fielded in before.units:
        if fielded.included and _as_chosen(fielded) not in new_units:
            yield f"As a result, {fielded.unit.name} left {before.name}."


def _battalia_changes(before: MusteredBattalia, after: MusteredBattalia) -> Iterator[str]:
    yield from _leader_changes(before.name, before.leader, after.leader)
    yield from (
        f"{before.name} gave up {option.name}."
        for option in before.options
        if option not in after.options
    )
    yield from (
        f"{before.name} took {option.name}."
        for option in after.options
        if option not in before.options
    )


def _removal(battalia: MusteredBattalia) -> str:
    if battalia.leader.is_general:
        return f"Removed {battalia.name}, which {_who(battalia.leader)} led as the general."
    return f"Removed {battalia.name} and its commander, {_who(battalia.leader)}."


def raising(battalia: MusteredBattalia) -> Iterator[str]:
    yield f"Raised {battalia.name}, under {_who(battalia.leader)}."
    yield from (f"{battalia.name} took {option.name}." for option in battalia.options)


def command_changes(before: Muster, after: Muster, pairs: Sequence[Pair]) -> list[str]:
    changes = []
    if before.general.commander.id != after.general.commander.id:
        changes.append(
            f"Made {_who(after.general)} the general, in place of {_who(before.general)}."
        )
    for old, new in pairs:
        changes += _battalia_changes(old, new) if new else [_removal(old)]
    for old, new in pairs:
        if new:
            changes += _imposed_changes(old, new)
    return changes
