"""A pike block and the units that shelter in it."""

from collections.abc import Sequence
from typing import NamedTuple

from ...model.arms import Arm
from ...model.names import Index, name_key
from ...model.problems import Problem, Setting
from ...model.units import Unit
from ...odds.common.questions import Combatant, ImpossibleError
from ...odds.common.terms import Term
from .circumstances import MeleeFacts, Response, SideFacts
from .profile import profile_of
from .troops import Place, Troops

_MOST_UNITS = 3


class Hedgehog(NamedTuple):
    pikes: Troops  # they take the hits, and roll the others' dice with their own
    sheltered: tuple[Troops, ...]


def _shelters(unit: Unit) -> bool:
    return any("shelters" in rule.effect for rule in unit.rules)


def _is_shot(unit: Unit) -> bool:
    return unit.arm == Arm.FOOT and bool(profile_of(unit).shooting)


def is_in_formed_hedgehog(defender: Combatant, facts: MeleeFacts) -> bool:
    """Only units that run to the pikes form one as a response: pikes that say so are in one."""
    if facts.hedgehog:
        return True
    if facts.response != Response.HEDGEHOG:
        return False
    return facts.ongoing is not None or _shelters(defender.unit)


def _partner(defender: Combatant, name: str) -> Unit:
    for unit in defender.comrades:
        if name_key(unit.label) == name_key(name):
            return unit
    known = Index((*defender.comrades, *defender.army.units))
    return known.find(name, "a unit of the defender's list")


def _members(defender: Combatant, partners: Sequence[str]) -> list[Unit]:
    """The pikes come first. The first comrade that suits makes up any lack."""
    units = [defender.unit, *(_partner(defender, name) for name in partners)]
    if not any(_shelters(unit) for unit in units):
        units += [unit for unit in defender.comrades if _shelters(unit)][:1]
    elif not partners:
        units += [unit for unit in defender.comrades if _is_shot(unit)][:1]
    return sorted(units, key=_shelters, reverse=True)


def _check(units: list[Unit]) -> None:
    blocks = [unit for unit in units if _shelters(unit)]
    # Dragoons shelter on foot.
    all_foot = all(unit.arm == Arm.FOOT or "dragoons" in unit.type.traits for unit in units)
    if len(blocks) != 1 or not 1 < len(units) <= _MOST_UNITS or not all_foot:
        finding = "A hedgehog is one pike block and one or two other foot units."
        remedy = ("Name them with ", Setting("partner"), ".")
        raise ImpossibleError(Problem("hedgehog-members", finding, remedy))


def _facts_of_pikes(stated: SideFacts, formed: bool) -> SideFacts:
    if formed:
        return stated._replace(supports=0)
    # Only this much of what is said of the charged unit holds for the pikes that it runs to.
    return SideFacts(commander=stated.commander, near=stated.near, disordered=stated.disordered)


def _facts_of_sheltered(stated: SideFacts) -> SideFacts:
    return SideFacts(
        near=stated.near, seasoned=stated.seasoned, bayonets=stated.bayonets, dismounted=True
    )


def hedgehog_of(defender: Combatant, facts: MeleeFacts, formed: bool) -> Hedgehog:
    """The one that the defender is in or, if it is not yet formed, the one that it runs to."""
    units = _members(defender, facts.partner)
    _check(units)
    block, *others = units
    # A unit that runs to the pikes leaves its cover behind.
    place = Place(hedgehog=True, cover=formed and facts.cover)
    whole = defender._replace(unit=block, name=f"Hedgehog of {block.label}")
    pikes = Troops(whole, _facts_of_pikes(facts.defender, formed), place)
    sheltered = []
    for unit in others:
        member = defender._replace(unit=unit, name=unit.label)
        troops = Troops(member, _facts_of_sheltered(facts.defender), place)
        sheltered.append(troops)
        pikes.extra_dice.append(Term(troops.name, troops.profile.hand_to_hand))
        if troops.bayonets:
            pikes.extra_dice += troops.terms("bayonet_dice")
    return Hedgehog(pikes, tuple(sheltered))
