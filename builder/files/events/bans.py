"""An event's ban, as limits that catch the thing however a force comes by it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...model.army import Army
from ...model.commanders import BattaliaOption, Commander
from ...model.limits import Limit, Selector, Side
from ...model.names import Index, Named, listed, name_key
from ...model.pieces import Kind
from ...model.problems import UserError
from ...model.rules import Rule, RuleSet
from ...model.units import Option, Unit
from ..lists.selectors import ARM_NOUNS, Noun, nouns_selector, request_selector, unit_selector

# What tells Elite 3+ from Elite 5+, or Heavy Cavalry +1 from +D3, at the end of a rule's id.
_GRADE = re.compile(r"-d?[0-9]+$")
_PRINTED_GRADE = re.compile(r" \+?D?[0-9]+\+?$")


class _Banned(NamedTuple):
    """What one name stands for."""

    text: str
    name: str
    rules: frozenset[Rule]
    weapon: str | None

    def is_on(self, unit: Unit) -> bool:
        if not self.rules.isdisjoint(unit.rules):
            return True
        return any(self.weapon in (weapon.id, weapon.model_id) for weapon in unit.weapons)

    def is_called(self, option: Option) -> bool:
        return Index([option]).get(self.text) is not None


class _Offer(NamedTuple):
    """An option that a unit may come to have."""

    option: Option
    choice: str  # the name of what a player chooses to get it


class _Way(NamedTuple):
    """One way to have what is banned."""

    selector: Selector
    choice: str = ""  # the name of what brings it, unless that is the banned thing itself


def _rules_called(rule_set: RuleSet, text: str) -> list[Rule]:
    """A rule named with no grade stands for every grade of it."""
    key = name_key(text)
    grades = [rule for rule in rule_set.rules if name_key(_GRADE.sub("", rule.id)) == key]
    if grades:
        return grades
    rule = rule_set.rules.get(text)
    return [rule] if rule else []


def _banned(army: Army, text: str) -> _Banned:
    rules = _rules_called(army.rule_set, text)
    weapon = army.rule_set.weapons.get(text)
    names = [thing.name for thing in (*rules, weapon) if thing]
    name = names[0] if len(names) == 1 else text.title()
    ids = {rule.id for rule in rules}
    rules += [rule for rule in army.rule_set.rules if rule.like in ids]
    return _Banned(text, name, frozenset(rules), weapon.id if weapon else None)


def _offers(army: Army, unit: Unit) -> list[_Offer]:
    offers = [_Offer(option, option.name) for option in unit.options]
    givers: list[Commander | BattaliaOption] = [*army.commanders, *army.personae]
    givers += army.battalia_options
    for giver in givers:
        for grant in giver.grants:
            if not grant.to.names.isdisjoint(unit.counted_as):
                offers.append(_Offer(grant.option, giver.name))
    return offers


def _ways_of_unit(army: Army, unit: Unit, banned: _Banned) -> Iterator[_Way]:
    whole = unit_selector(unit)
    selector = whole._replace(
        singular=f"{whole.singular} with {banned.name}", plural=f"{whole.plural} with {banned.name}"
    )
    offers = _offers(army, unit)
    if banned.is_on(unit):
        cures = [offer.option for offer in offers if not banned.is_on(unit.taking([offer.option]))]
        yield _Way(selector._replace(lacking=frozenset(cure.id for cure in cures)), unit.name)
        return
    for option, choice in offers:
        if banned.is_called(option) or banned.is_on(unit.taking([option])):
            yield _Way(selector._replace(having=frozenset({option.id})), choice)


def _ways_of_commanders(army: Army, banned: _Banned) -> Iterator[_Way]:
    for commander in (*army.commanders, *army.personae):
        lent = (*commander.joined, *commander.nearby)
        names = [rule.name for rule in lent if rule in banned.rules]
        if names:
            noun = Noun(commander.id, f"commander who gives {listed(names)}")
            yield _Way(nouns_selector([noun], Kind.COMMANDER), commander.name)


def _unit_and_option(army: Army, name: str) -> tuple[Unit, str] | None:
    unit_name, _, option_name = (part.strip() for part in name.partition("+"))
    unit = army.units.get(unit_name)
    # The + of Heavy Cavalry +1 is part of a rule's name.
    if unit and option_name and not army.rule_set.rules.get(name):
        return unit, option_name
    return None


def _carriers(army: Army, name: str) -> list[_Way]:
    """Whoever has or gives the rule, weapon or option. With `unit+option`, that unit alone."""
    if pair := _unit_and_option(army, name):
        named_unit, option_name = pair
        return list(_ways_of_unit(army, named_unit, _banned(army, option_name)))
    banned = _banned(army, name)
    ways: list[_Way] = []
    for unit in army.units:
        ways += _ways_of_unit(army, unit, banned)
    return [*ways, *_ways_of_commanders(army, banned)]


def _ways(army: Army, name: str) -> list[_Way]:
    carriers = _carriers(army, name)
    try:
        named = request_selector(army, name)
    except UserError:
        banned = _banned(army, name)
        if carriers or banned.rules or banned.weapon:
            return carriers
        raise
    if named.having:
        return carriers or [_Way(named)]
    # `dragoons` names a unit and also a rule that others may have. The unit is reported once.
    others = [way for way in carriers if way.selector.names != named.names]
    return [_Way(named), *others]


def _remedy(choices: list[str]) -> str:
    """With no choice to name, the limit's usual remedy serves."""
    if not any(choices):
        return ""
    return f"Do without {listed(dict.fromkeys(choices), 'or')}"


def ban_limits(army: Army, name: str) -> list[Limit]:
    """Raises if the name means nothing in this list or its rules."""
    choices_by_selector: dict[Selector, list[str]] = {}
    for way in _ways(army, name):
        choices_by_selector.setdefault(way.selector, []).append(way.choice)
    return [
        Limit(f"event-bans-{name}", selector, Side.MAX, 0, remedy=_remedy(choices))
        for selector, choices in choices_by_selector.items()
    ]


def _names_of(army: Army, text: str, things: Index[Named]) -> list[str]:
    names = [rule.name for rule in _rules_called(army.rule_set, text)]
    if len(names) > 1:
        names = [_PRINTED_GRADE.sub("", name) for name in names]
    for found in (things.get(text), army.rule_set.weapons.get(text)):
        if isinstance(found, Noun):
            names.append(f"{found.name}s")
        elif found:
            names.append(found.name)
    return names


def ban_names(army: Army, name: str) -> list[str]:
    """What a player calls the things that it bans. None, if it means nothing in this list."""
    if pair := _unit_and_option(army, name):
        unit, option_name = pair
        options = Index[Named](offer.option for offer in _offers(army, unit))
        return [f"{unit.name} with {found}" for found in _names_of(army, option_name, options)]
    offered = [offer.option for unit in army.units for offer in _offers(army, unit)]
    things = (*army.units, *ARM_NOUNS, *army.personae, *offered, *army.battalia_options)
    return _names_of(army, name, Index[Named](things))
