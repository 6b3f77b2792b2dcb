"""The unit that the flags of `price` describe."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..files.lists.library import bundled_armies, bundled_army
from ..model.names import listed
from ..model.problems import Problem, UserError
from ..model.rules import Profile, RuleSet, StatValue, Weapon
from ..model.units import Unit

# Each stat's flag as it was typed, by the stat's id.
TypedStats = Mapping[str, str]

_FIGURE = r"[0-9]{1,2}(\.5)?\+?"
_ROW = _FIGURE + r"([-,][0-9]{1,2}){0,2}"


def _flag(stat: str) -> str:
    return "--" + stat.replace("_", "-")


def blank_unit(rules: RuleSet, arm: str) -> Unit:
    """Of the plainest troop type of that arm, with no weapons or rules."""
    first_list = next(army for army in bundled_armies() if army.system == rules.id)
    known = bundled_army(first_list.id).units
    of_arm = [unit for unit in known if unit.arm == arm.lower()]
    if not of_arm:
        arms = tuple(dict.fromkeys(unit.arm for unit in known))
        remedy = f"Choose {listed(arms, 'or')}."
        raise UserError(Problem("unknown-arm", f"--arm cannot be {arm}.", remedy, subject=arm))
    plainest = min(of_arm, key=lambda unit: len(unit.type.rules) + len(unit.type.traits))
    return replace(plainest, name="Your unit", weapons=(), printed_rules=())


def _row(stat: str, text: str) -> list[int]:
    if not re.fullmatch(_ROW, text) or "." in text:
        remedy = "Give a number, or a row such as 3-2-1."
        raise UserError(Problem("bad-stat", f"{_flag(stat)} cannot be {text}.", remedy))
    numbers = [int(number) for number in re.findall("[0-9]+", text)]
    return [number for number in numbers if number]


def _figure(stat: str, text: str) -> int | float:
    if not re.fullmatch(_FIGURE, text):
        raise UserError(Problem("bad-stat", f"{_flag(stat)} cannot be {text}.", "Give a number."))
    number = text.removesuffix("+")
    return float(number) if "." in number else int(number)


def changed_profile(profile: Profile, rules: RuleSet, typed: TypedStats) -> Profile:
    changed: dict[str, StatValue] = dict(profile)
    for stat, text in typed.items():
        if stat not in profile:
            finding = f"{_flag(stat)} is not a stat of {rules.name}."
            remedy = "Leave it out, or choose the rule set with --rules."
            raise UserError(Problem("unknown-stat", finding, remedy, subject=stat))
        is_row = isinstance(profile[stat], list)
        changed[stat] = _row(stat, text) if is_row else _figure(stat, text)
    return changed


def new_profile(shape: Profile, rules: RuleSet, typed: TypedStats) -> Profile:
    """Like `shape`, but all as typed. A row that is not typed is empty."""
    rows = {stat: list[int]() for stat, value in shape.items() if isinstance(value, list)}
    profile = changed_profile({**shape, **rows}, rules, typed)
    missing = [_flag(stat) for stat in shape if stat not in rows and stat not in typed]
    if missing:
        finding = f"Give {listed(missing)} too, or start from a unit such as ecw-royalist/pikemen."
        raise UserError(Problem("stats-missing", finding))
    return profile


def armed(unit: Unit, rules: RuleSet, names: Sequence[str], reach: int | None) -> Unit:
    weapons = unit.weapons
    if names:
        weapons = tuple(rules.weapons.find(name, "a weapon") for name in names)
    if reach:
        nameless = Weapon("", "", reach, frozenset(), rules=(), emblem="", estimated=False)
        weapons = (*(weapon._replace(range=0) for weapon in weapons), nameless)
    return replace(unit, weapons=weapons)


def trained(unit: Unit, rules: RuleSet, troop_type: str | None, names: Sequence[str]) -> Unit:
    if troop_type:
        unit = replace(unit, type=rules.types.find(troop_type, "a troop type"))
    gained = [rules.rules.find(name, "a special rule") for name in names]
    return replace(unit, printed_rules=(*unit.printed_rules, *gained))
