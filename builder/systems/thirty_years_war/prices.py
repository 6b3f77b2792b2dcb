"""The project's points formula. The notes give no prices."""

from math import ceil

from ...model.names import counted
from ...model.units import Unit
from .. import PriceLine
from .tables import figure, fire_bands
from .troops import Troops

_A_MELEE_DIE = 2
_STEP = 5


def _fire(troops: Troops) -> int:
    """A point for each face that hits, on each die, at each step of range."""
    bands = fire_bands(troops.unit)
    steps = range(_STEP, int(bands[-1].reach) + 1, _STEP) if bands else ()
    faces = sum(7 - next(each.score for each in bands if step <= each.reach) for step in steps)
    points = troops.fire_dice * faces
    return (
        ceil(points * (7 - figure("fire-dice", "skirmishers")) / 6)
        if troops.skirmishing
        else points
    )


def formula(unit: Unit) -> list[PriceLine]:
    troops = Troops(unit)
    charges = [
        PriceLine(f"Melee value {unit.profile['melee']:g}", ceil(unit.profile["melee"])),
        PriceLine(
            f"{counted(troops.melee_dice, 'melee die', 'melee dice')}, at 2",
            _A_MELEE_DIE * troops.melee_dice,
        ),
        PriceLine(f"Fire with {counted(troops.fire_dice, 'die', 'dice')}", _fire(troops)),
    ]
    if troops.mounted or not troops.stat("shot"):
        rate = figure("modifiers", "gallop" if troops.gallops else "impetus")
        charges.append(PriceLine("Impetus", int(rate * troops.bases)))
    if troops.pistols:
        charges.append(PriceLine("Pistol volley, at 2 a base", 2 * troops.bases))
    if unit.arm == "horse":
        charges.append(PriceLine("Horses, at 2 a base", 2 * troops.bases))
    return charges


def rating_points(rating: int) -> None:
    """These rules put no price on a rating alone."""


def pricing_problem(unit: Unit) -> None:
    """The formula prices any unit."""
