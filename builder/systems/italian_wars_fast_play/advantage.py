"""The five situations in which a charge that wins its first round breaks the enemy."""

from ...model.arms import Arm
from ...model.units import Unit
from ...odds.common.terms import Term
from .profile import effect
from .tables import term


def _is_armed_with(unit: Unit, trait: str) -> bool:
    return any(trait in weapon.traits for weapon in unit.weapons)


def _is_loose(unit: Unit) -> bool:
    return "skirmish" in unit.type.traits or unit.arm == Arm.ORDNANCE


def _is_hedge(unit: Unit) -> bool:
    has_long_arms = _is_armed_with(unit, "pike") or _is_armed_with(unit, "polearm")
    return unit.arm == Arm.FOOT and has_long_arms


def _situations(charger: Unit, enemy: Unit, enemy_disordered: bool) -> list[str]:
    """The rows of the advantage table that describe this charge."""
    by_horse = charger.arm == Arm.HORSE
    on_disordered_hedge = _is_hedge(enemy) and enemy_disordered
    on_other_foot = enemy.arm == Arm.FOOT and not _is_hedge(enemy)
    situations = {
        "loose": by_horse and _is_loose(enemy),
        "horse-on-disorder": by_horse and on_disordered_hedge,
        "horse-on-foot": by_horse and on_other_foot,
        "foot-on-disorder": charger.arm == Arm.FOOT and on_disordered_hedge,
        "swords": effect(charger, "breaks_pikes") > 0 and _is_armed_with(enemy, "pike"),
    }
    return [row_id for row_id, holds in situations.items() if holds]


def advantage(charger: Unit, factor: int, enemy: Unit, enemy_disordered: bool) -> Term | None:
    """The first situation that holds. `factor` is the one that the charger fights with."""
    for row_id in _situations(charger, enemy, enemy_disordered):
        situation = term("advantage", row_id)
        if factor >= situation.value:
            return situation
    return None
