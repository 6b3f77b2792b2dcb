"""An event's ban, as limits that catch the thing however a force comes by it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...model.army import Army
from ...model.commanders import BattaliaOption, Commander
from ...model.limits import Limit, Selector
from ...model.names import Index, listed, name_key
from ...model.problems import UserError
from ...model.rules import Rule
from ...model.units import Option, Unit
from ..lists.limit_tables import Noun, nouns_selector, request_selector, unit_selector

# What tells Elite 3+ from Elite 5+, or Heavy Cavalry +1 from +D3, at the end of a rule's id.
_GRADE = re.compile(r"-d?[0-9]+$")


class _Banned(NamedTuple):
    """What one name stands for."""

    text: str
    name: str
    rules: frozenset[Rule]
    weapon: str | None

    def is_on(self, unit: Unit) -> bool:
        return not self.rules.isdisjoint(unit.rules) or any(
            weapon.id == self.weapon for weapon in unit.weapons
        )

    def is_called(self, option: Option) -> bool:
        return Index([option]).get(self.text) is not None


def _banned(army: Army, text: str) -> _Banned:
    """A rule named with no grade stands for every grade of it."""
    rule_set = army.rule_set
    rules = [rule for rule in rule_set.rules if name_key(_GRADE.sub("", rule.id)) == name_key(text)]
    if not rules and (rule := rule_set.rules.get(text)):
        rules = [rule]
    weapon = rule_set.weapons.get(text)
    names = [thing.name for thing in (*rules, weapon) if thing]
    name = names[0] if len(names) == 1 else text.title()
    return _Banned(text, name, frozenset(rules), weapon.id if weapon else None)


def _offers(army: Army, unit: Unit) -> Iterator[tuple[Option, str]]:
    """Every option that the unit may come to have, with the name of what a player chooses to get it."""
    yield from ((option, option.name) for option in unit.options)
    givers: list[Commander | BattaliaOption] = [
        *army.commanders,
        *army.personae,
        *army.battalia_options,
    ]
    for giver in givers:
        for grant in giver.grants:
            if not grant.to.names.isdisjoint(unit.counted_as):
                yield grant.option, giver.name


def _of_unit(army: Army, unit: Unit, banned: _Banned) -> Iterator[tuple[Selector, str]]:
    """The ways in which this unit has the thing, each with the name of what brings it."""
    whole = unit_selector(unit)
    selector = whole._replace(
        singular=f"{whole.singular} with {banned.name}", plural=f"{whole.plural} with {banned.name}"
    )
    offers = list(_offers(army, unit))
    if banned.is_on(unit):
        cures = frozenset(
            option.id for option, _ in offers if not banned.is_on(unit.taking([option]))
        )
        yield selector._replace(lacking=cures), unit.name
        return
    for option, source in offers:
        if banned.is_called(option) or banned.is_on(unit.taking([option])):
            yield selector._replace(having=frozenset({option.id})), source


def _of_commanders(army: Army, banned: _Banned) -> Iterator[tuple[Selector, str]]:
    for commander in (*army.commanders, *army.personae):
        if lent := [
            rule.name for rule in (*commander.joined, *commander.nearby) if rule in banned.rules
        ]:
            noun = Noun(commander.id, f"commander who gives {listed(lent)}")
            yield nouns_selector([noun], "commander"), commander.name


def _carriers(army: Army, name: str) -> list[tuple[Selector, str]]:
    """Whoever has or gives the rule, weapon or option. With `unit+option`, that unit alone."""
    unit_name, _, option_name = (part.strip() for part in name.partition("+"))
    unit = army.units.get(unit_name)
    # The + of Heavy Cavalry +1 is part of a rule's name.
    if unit and option_name and not army.rule_set.rules.get(name):
        return list(_of_unit(army, unit, _banned(army, option_name)))
    banned = _banned(army, name)
    ways = [way for entry in army.units for way in _of_unit(army, entry, banned)]
    return [*ways, *_of_commanders(army, banned)]


def _ways(army: Army, name: str) -> list[tuple[Selector, str]]:
    ways = _carriers(army, name)
    try:
        named = request_selector(army, name)
    except UserError:
        banned = _banned(army, name)
        if ways or banned.rules or banned.weapon:
            return ways
        raise
    if named.having:
        return ways or [(named, "")]
    # `dragoons` names a unit and also a rule that others may have. The unit is reported once.
    return [
        (named, ""),
        *((selector, source) for selector, source in ways if selector.names != named.names),
    ]


def ban_limits(army: Army, name: str) -> list[Limit]:
    """Raises if the name means nothing in this list or its rules."""
    sources: dict[Selector, list[str]] = {}
    for selector, source in _ways(army, name):
        sources.setdefault(selector, []).append(source)
    return [
        Limit(f"event-bans-{name}", selector, "max", 0, remedy=_remedy(names))
        for selector, names in sources.items()
    ]


def _remedy(sources: list[str]) -> str:
    """With no source, the limit's usual remedy serves."""
    return f"Do without {listed(dict.fromkeys(sources), 'or')}" if any(sources) else ""
