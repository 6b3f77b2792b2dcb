"""The stands that make up a unit."""

from enum import StrEnum
from typing import NamedTuple

from ...model.rules import Rule, Weapon
from ...model.units import Unit
from .profile import profile_of


class StandKind(StrEnum):
    CORE = "core"
    PERIPHERAL = "peripheral"
    ATTACHED = "attached"


class Stand(NamedTuple):
    kind: StandKind
    attacks: int
    weapon: Weapon | None
    is_pike: bool = False
    rule: Rule | None = None  # what an attached stand is

    def has(self, effect_name: str) -> bool:
        return bool(self.rule and self.rule.effect.get(effect_name))


def is_attached_stand(rule: Rule) -> bool:
    return "attached_attacks" in rule.effect


def is_attached_weapon(weapon: Weapon) -> bool:
    return "attached" in weapon.traits


def _furthest_reaching(weapons: list[Weapon]) -> Weapon | None:
    missiles = [weapon for weapon in weapons if weapon.range]
    return max(missiles, key=lambda weapon: weapon.range, default=None)


def _attached_stand(unit: Unit, rule: Rule) -> Stand:
    missile = None
    if rule.effect.get("missiles"):
        missile = _furthest_reaching(list(filter(is_attached_weapon, unit.weapons)))
    attacks = rule.effect["attached_attacks"]
    is_pike = bool(rule.effect.get("pike"))
    return Stand(StandKind.ATTACHED, attacks, missile, is_pike, rule)


def stands_of(unit: Unit) -> tuple[Stand, ...]:
    """Core stands first, and attached ones last. Losses come off the end."""
    profile = profile_of(unit)
    own_weapons = [weapon for weapon in unit.weapons if not is_attached_weapon(weapon)]
    missile = _furthest_reaching(own_weapons)
    # In a mixed unit, only the peripheral stands shoot.
    core_missile = None if profile.peripheral else missile
    core = Stand(StandKind.CORE, profile.core_attacks, core_missile, unit.has("pikes"))
    peripheral = Stand(StandKind.PERIPHERAL, profile.peripheral_attacks, missile)

    stands = [core] * profile.core + [peripheral] * profile.peripheral
    stands += [_attached_stand(unit, rule) for rule in unit.rules if is_attached_stand(rule)]
    return tuple(stands)


def own_stands(unit: Unit) -> int:
    """Those whose loss hinders orders."""
    profile = profile_of(unit)
    return profile.core + profile.peripheral


def thirds_lost(lost: int, stands: int) -> int:
    """Up to three stands this is one for each stand lost, as in the parent rules."""
    return 3 * lost // stands


def takes_no_losses(unit: Unit) -> bool:
    """A player may give any unit no hits, as fieldworks have."""
    return is_works(unit) or not profile_of(unit).hits


def is_works(unit: Unit) -> bool:
    return "works" in unit.type.traits
