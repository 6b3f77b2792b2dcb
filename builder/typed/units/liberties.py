"""A list as a scenario may use it, where any unit may have any special rule."""

from dataclasses import replace
from functools import lru_cache

from ...model.army import Army
from ...model.names import Index
from ...model.units import Option, Unit


def _with_any_rule(unit: Unit, army: Army) -> Unit:
    offered = army.lexicon.options(unit)
    extras = [
        Option(rule.id, rule.name, rule.aliases)
        for rule in army.rule_set.rules
        if rule not in unit.rules and not (offered.meanings(rule.id) or offered.meanings(rule.name))
    ]
    return replace(unit, options=Index((*unit.options, *extras)))


@lru_cache(maxsize=16)
def with_liberties(army: Army) -> Army:
    """For reading only. Mustering prices the rules, and says that the list lacks them."""
    return replace(army, units=Index(_with_any_rule(unit, army) for unit in army.units))
