"""The project's price for a stand, since the rules come without their lists."""

from collections import Counter

from ...model.units import Unit
from .. import PriceLine
from .stands import Stand, is_works, stands_of
from .tables import effect

_AN_ATTACK, _A_HIT, _A_PIP, _MOUNTED, _FIREARM, _GUN = 2, 2, 3, 6, 2, 8
_CM_A_POINT = 10


def _shooting(unit: Unit, stand: Stand) -> int:
    if not stand.weapon:
        return 0
    traits = stand.weapon.traits
    shot = (
        stand.weapon.range // _CM_A_POINT
        + _FIREARM * ("firearm" in traits)
        + _GUN * ("artillery" in traits)
    )
    return shot * (effect(unit, "shots") or 1)


def _price(unit: Unit, stand: Stand) -> int:
    attached = stand.kind == "attached"
    rules = (
        [stand.rule]
        if stand.rule
        else [rule for rule in unit.rules if "attached_attacks" not in rule.effect]
    )
    if stand.kind == "peripheral":
        rules = [rule for rule in rules if rule.id != "pikes"]
    special = sum(rule.cost.get("flat", 0) for rule in rules)
    if is_works(unit):
        return special
    armour: int = unit.profile["armour"]
    hits: int = unit.profile["hits"]
    mounted = stand.does("mounted") if attached else unit.arm == "horse"
    body = _AN_ATTACK * stand.attacks + _A_HIT * hits + _A_PIP * (7 - armour if armour else 0)
    return body + _MOUNTED * mounted + _shooting(unit, stand) + special


def formula(unit: Unit) -> list[PriceLine]:
    charges = []
    for stand, number in Counter(stands_of(unit)).items():
        name, price = (
            stand.rule.name if stand.rule else f"{stand.kind.capitalize()} stands",
            _price(unit, stand),
        )
        charges.append(PriceLine(f"{name}: {number} at {price}", number * price))
    return charges


def rating_points(rating: int) -> None:
    """These rules put no price on a rating alone."""


def pricing_problem(unit: Unit) -> None:
    """The formula prices any unit."""
