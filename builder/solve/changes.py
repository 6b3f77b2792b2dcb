"""What became of a force's command, in words: its leaders and options, and what they impose."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ..model.names import listed
from ..model.units import Unit
from ..muster import Fielded, Leader, Muster, MusteredBattalia
from .loadouts import options_lacking

# A battalia as it was, and as it is unless it was removed.
Pair = tuple[MusteredBattalia, MusteredBattalia | None]

# A unit as a player writes it: its id, and those of its options.
_AsChosen = tuple[str, frozenset[str]]


def name_given(leader: Leader) -> str | None:
    """What the player calls him, if that is not what the list does."""
    return leader.name if leader.has_own_name else None


def has_a_name(leader: Leader) -> bool:
    return leader.commander.is_persona or leader.has_own_name


def _who(leader: Leader) -> str:
    return leader.name if has_a_name(leader) else f"the standard {leader.name}"


def alike(unit: Unit, other: Unit) -> bool:
    """Whether they cost the same and play the same."""
    return (
        unit.points == other.points
        and unit.profile == other.profile
        and unit.type.id == other.type.id
        and _rules_and_weapons(unit) == _rules_and_weapons(other)
    )


def _rules_and_weapons(unit: Unit) -> set[str]:
    return {rule.id for rule in unit.rules} | {weapon.id for weapon in unit.weapons}


def options_exchanged(before: Unit, after: Unit) -> str:
    """Words such as "gave up Large and took Small"."""
    phrases = []
    if lost := options_lacking(before, after):
        phrases.append("gave up " + listed(option.name for option in lost))
    if gained := options_lacking(after, before):
        phrases.append("took " + listed(option.name for option in gained))
    return listed(phrases)


def _keeps_his_post(before: Leader, after: Leader) -> bool:
    """A change of general is told once for the army, and not again at his battalia."""
    if before.is_general or after.is_general:
        return before.is_general and after.is_general
    return before.commander.id == after.commander.id


def _leader_change(battalia_name: str, before: Leader, after: Leader) -> str:
    if after.is_general and before.commander.points and not has_a_name(before):
        # A player who lists no commander does not know that he pays for one.
        return (
            f"Put the general in charge of {battalia_name}, "
            f"to save paying {before.commander.points} points for its {before.name}."
        )
    if before.name != after.name:
        successor = "the general" if after.is_general else _who(after)
        return f"Gave {battalia_name} to {successor}, in place of {_who(before)}."
    if after.is_general:
        return f"{after.name} leads {battalia_name} as the general."
    return (
        f"Made {after.name} of {battalia_name} the standard {after.commander.name}, "
        f"in place of the {before.commander.name}."
    )


def _as_chosen(fielded: Fielded) -> _AsChosen:
    return fielded.chosen.id, fielded.chosen.option_ids


def _numbers(battalia: MusteredBattalia) -> Counter[_AsChosen]:
    numbers: Counter[_AsChosen] = Counter()
    for fielded in battalia.units:
        numbers[_as_chosen(fielded)] += fielded.number
    return numbers


def _imposed_changes(before: MusteredBattalia, after: MusteredBattalia) -> Iterator[str]:
    """Units that are written as they were, but that the new command makes different."""
    old_units = {_as_chosen(fielded): fielded.unit for fielded in before.units}
    new_units = {_as_chosen(fielded): fielded.unit for fielded in after.units}
    in_both = _numbers(before) & _numbers(after)
    for chosen, number in in_both.items():
        old, new = old_units[chosen], new_units[chosen]
        if alike(old, new):
            continue
        change = f"{number} x {old.label} in {before.name} {options_exchanged(old, new)}"
        if old.points != new.points:
            change += f", at {new.points} points a unit in place of {old.points}"
        yield f"As a result, {change}."
    for fielded in before.units:
        if fielded.included and _as_chosen(fielded) not in new_units:
            yield f"As a result, {fielded.unit.name} left {before.name}."


def _battalia_changes(before: MusteredBattalia, after: MusteredBattalia) -> Iterator[str]:
    if not _keeps_his_post(before.leader, after.leader):
        yield _leader_change(before.name, before.leader, after.leader)
    for option in before.options:
        if option not in after.options:
            yield f"{before.name} gave up {option.name}."
    for option in after.options:
        if option not in before.options:
            yield f"{before.name} took {option.name}."


def _removal(battalia: MusteredBattalia) -> str:
    if battalia.leader.is_general:
        return f"Removed {battalia.name}, which {_who(battalia.leader)} led as the general."
    return f"Removed {battalia.name} and its commander, {_who(battalia.leader)}."


def raising(battalia: MusteredBattalia) -> Iterator[str]:
    yield f"Raised {battalia.name}, under {_who(battalia.leader)}."
    for option in battalia.options:
        yield f"{battalia.name} took {option.name}."


def command_changes(before: Muster, after: Muster, pairs: Sequence[Pair]) -> list[str]:
    """The changes themselves, and then what they did to units."""
    changes: list[str] = []
    results: list[str] = []
    if before.general.commander.id != after.general.commander.id:
        successor, predecessor = _who(after.general), _who(before.general)
        changes.append(f"Made {successor} the general, in place of {predecessor}.")
    for old, new in pairs:
        if new:
            changes += _battalia_changes(old, new)
            results += _imposed_changes(old, new)
        else:
            changes.append(_removal(old))
    return changes + results
