"""What a shot adds to its die, and what it is rolled against."""

from ...model.arms import Arm
from ...model.rules import Weapon
from ...model.units import Unit
from ...odds.common.terms import Term
from .profile import profile_of
from .tables import figure, term

# As shares of a weapon's range.
CANISTER_RANGE = 0.25
SHORT_RANGE = 0.5


def modifiers(unit: Unit, weapon: Weapon, distance: float, disordered: bool = False) -> list[Term]:
    rows = []
    if "falls-off" in weapon.traits and distance > weapon.range * SHORT_RANGE:
        rows.append("long")
    if disordered:
        rows.append("disordered")
    if "light" in weapon.traits:
        rows.append("light")
    if "heavy" in weapon.traits:
        rows.append("heavy")
    if unit.arm == Arm.ORDNANCE and distance <= weapon.range * CANISTER_RANGE:
        rows.append("canister")
    return [term("firing", row_id) for row_id in rows]


def defence_dice(shooter: Unit, target: Unit) -> int:
    if shooter.arm == Arm.ORDNANCE:
        return figure("artillery", "defence")
    return profile_of(target).defence


def die_with(bonus: int) -> str:
    """As players write it: D6, D6+1 or D6-1."""
    return f"D6{bonus:+d}" if bonus else "D6"
