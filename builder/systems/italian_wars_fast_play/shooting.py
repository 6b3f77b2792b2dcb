"""What a shot adds to its die, and what it is rolled against."""

from ...model.units import Unit
from ...odds.common.terms import Term
from .tables import figure, term


def modifiers(unit: Unit, distance: float, disordered: bool = False) -> list[Term]:
    weapon = unit.main_weapon
    assert weapon
    applies = {
        "long": "falls-off" in weapon.traits and 2 * distance > weapon.range,
        "disordered": disordered,
        "light": "light" in weapon.traits,
        "heavy": "heavy" in weapon.traits,
        "canister": unit.arm == "ordnance" and 4 * distance <= weapon.range,
    }
    return [term("firing", row) for row, holds in applies.items() if holds]


def defence_dice(shooter: Unit, target: Unit) -> int:
    return (
        figure("artillery", "defence")
        if shooter.arm == "ordnance"
        else int(target.profile["defence"])
    )
