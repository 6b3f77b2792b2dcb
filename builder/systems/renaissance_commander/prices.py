"""The project's price for a stand, since the rules come without their lists."""

from collections import Counter

from ...model.arms import Arm
from ...model.units import Unit
from .. import PriceLine
from ..house_prices import with_house_prices
from .profile import effect, profile_of
from .stands import Stand, StandKind, is_attached_stand, is_works, stands_of

_POINTS_AN_ATTACK = 2
_POINTS_A_HIT = 2
_POINTS_FOR_HORSES = 6
_POINTS_FOR_A_FIREARM = 2
_POINTS_FOR_A_GUN = 15
_CM_OF_RANGE_A_POINT = 10
_HIGHEST_FACE = 6
_POINTS_FOR_A_SAVING_FACE = 3
_POINTS_MORE_FOR_EACH_FURTHER_FACE = 2


def _shooting(unit: Unit, stand: Stand) -> int:
    if not stand.weapon:
        return 0
    points_a_shot = stand.weapon.range // _CM_OF_RANGE_A_POINT
    if "firearm" in stand.weapon.traits:
        points_a_shot += _POINTS_FOR_A_FIREARM
    if "artillery" in stand.weapon.traits:
        points_a_shot += _POINTS_FOR_A_GUN
    shots = effect(unit, "shots") or 1
    return points_a_shot * shots


def _armour(save: int) -> int:
    """Each face of the die that saves is worth more than the one before."""
    saving_faces = _HIGHEST_FACE - save + 1
    return sum(
        _POINTS_FOR_A_SAVING_FACE + _POINTS_MORE_FOR_EACH_FURTHER_FACE * earlier_faces
        for earlier_faces in range(saving_faces)
    )


def _special_rules(unit: Unit, stand: Stand) -> int:
    if stand.rule:
        rules = [stand.rule]
    else:
        rules = [rule for rule in unit.rules if not is_attached_stand(rule)]
    if stand.kind == StandKind.PERIPHERAL:
        rules = [rule for rule in rules if rule.model_id != "pikes"]
    return sum(rule.cost.get("flat", 0) for rule in rules)


def _is_mounted(unit: Unit, stand: Stand) -> bool:
    if stand.kind == StandKind.ATTACHED:
        return stand.has("mounted")
    return unit.arm == Arm.HORSE


def _price(unit: Unit, stand: Stand) -> int:
    points = _special_rules(unit, stand)
    if is_works(unit):
        return points
    profile = profile_of(unit)
    points += _POINTS_AN_ATTACK * stand.attacks
    points += _POINTS_A_HIT * profile.hits
    if profile.armour:
        points += _armour(profile.armour)
    if _is_mounted(unit, stand):
        points += _POINTS_FOR_HORSES
    return points + _shooting(unit, stand)


@with_house_prices
def formula(unit: Unit) -> list[PriceLine]:
    lines = []
    for stand, number in Counter(stands_of(unit)).items():
        name = stand.rule.name if stand.rule else f"{stand.kind.capitalize()} stands"
        price = _price(unit, stand)
        lines.append(PriceLine(f"{name}: {number} at {price}", number * price))
    return lines


def rating_points(rating: int) -> None:
    """These rules put no price on a rating alone."""


def pricing_problem(unit: Unit) -> None:
    """The formula prices any unit."""
