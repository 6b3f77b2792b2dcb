"""The five situations in which a charge that wins its first round breaks the enemy."""

from ...model.units import Unit
from .tables import effect, figure, term


def advantage(charger: Unit, factor: int, enemy: Unit, enemy_disordered: bool) -> str:
    """The words of the first situation that holds, or none. `factor` is the one that the charger fights with."""
    arms = {trait for weapon in enemy.weapons for trait in weapon.traits}
    hedge = enemy.arm == "foot" and bool(arms & {"pike", "polearm"})
    horse, foot = charger.arm == "horse", charger.arm == "foot"
    situations = {
        "loose": horse and ("skirmish" in enemy.type.traits or enemy.arm == "ordnance"),
        "horse-on-disorder": horse and hedge and enemy_disordered,
        "horse-on-foot": horse and enemy.arm == "foot" and not hedge,
        "foot-on-disorder": foot and hedge and enemy_disordered,
        "swords": bool(effect(charger, "breaks_pikes")) and "pike" in arms,
    }
    holding = (
        row for row, holds in situations.items() if holds and factor >= figure("advantage", row)
    )
    return next((term("advantage", row).name for row in holding), "")
