"""A pike block and the units that shelter in it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ...model.names import Index, name_key
from ...model.problems import Problem
from ...model.units import Unit
from ...odds.common.questions import Combatant, ImpossibleError
from ...odds.common.terms import Term
from .troops import Troops, facts_about

_MOST_UNITS = 3
# What is said of the charged unit and holds for the pikes that it runs to.
_OF_THE_WHOLE = ("commander", "near", "disordered")
# What is said of the defender and holds for the units that shelter.
_OF_THE_SHELTERED = ("near", "seasoned", "bayonets")


class Hedgehog(NamedTuple):
    pikes: Troops  # they take the hits, and roll the others' dice with their own
    sheltered: tuple[Troops, ...]


def shelters(unit: Unit) -> bool:
    return any("shelters" in rule.effect for rule in unit.rules)


def _partner(defender: Combatant, name: str) -> Unit:
    for unit in defender.comrades:
        if name_key(unit.label) == name_key(name):
            return unit
    return Index((*defender.comrades, *defender.army.units)).find(
        name, "a unit of the defender's list"
    )


def _members(defender: Combatant, facts: Mapping[str, Any]) -> list[Unit]:
    """The pikes come first."""
    units = [defender.unit, *(_partner(defender, name) for name in facts.get("partner", ()))]
    if not any(map(shelters, units)):
        units += [unit for unit in defender.comrades if shelters(unit)][:1]
    elif len(units) == 1:
        shot = [
            unit for unit in defender.comrades if unit.arm == "foot" and unit.profile["shooting"]
        ]
        units += shot[:1]
    return sorted(units, key=shelters, reverse=True)


def _check(units: list[Unit]) -> None:
    # Dragoons shelter on foot.
    all_foot = all(unit.arm == "foot" or "dragoons" in unit.type.traits for unit in units)
    if sum(map(shelters, units)) != 1 or not 1 < len(units) <= _MOST_UNITS or not all_foot:
        raise ImpossibleError(
            Problem(
                "UNCODED",
                "A hedgehog is one pike block and one or two other foot units. Name them with --partner.",
            )
        )


def _only(facts: Mapping[str, Any], names: tuple[str, ...]) -> dict[str, Any]:
    return {name: facts[name] for name in names if name in facts}


def hedgehog_of(defender: Combatant, facts: Mapping[str, Any], formed: bool) -> Hedgehog:
    """The one that the defender is in or, if it is not yet formed, the one that it runs to."""
    units = _members(defender, facts)
    _check(units)
    block, *others = units
    stated = facts_about("defender", facts)
    of_pikes = stated if formed else _only(stated, _OF_THE_WHOLE)
    # A unit that runs to the pikes leaves its cover behind.
    place = {"hedgehog": True, "cover": formed and facts.get("cover")}
    named = defender._replace(unit=block, name=f"Hedgehog of {block.label}")
    pikes = Troops(named, {**of_pikes, "supports": 0}, place)
    of_others = {**_only(stated, _OF_THE_SHELTERED), "dismounted": True}
    sheltered = tuple(
        Troops(defender._replace(unit=unit, name=unit.label), of_others, place) for unit in others
    )
    for troops in sheltered:
        pikes.extra_dice.append(Term(troops.name, troops.unit.profile["hand_to_hand"]))
        if troops.bayonets:
            pikes.extra_dice += troops.terms("bayonet_dice")
    return Hedgehog(pikes, sheltered)
