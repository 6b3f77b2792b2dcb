"""The project's points formula. The article's own prices were on a sheet that its text lacks."""

from math import ceil

from ...model.units import Unit
from .. import PriceLine

_A_DEFENCE_DIE = 2
_INCHES_A_POINT = {"move": 3, "small arms": 4, "gun": 3}


def formula(unit: Unit) -> list[PriceLine]:
    front, flank, special, defence, hits = (
        unit.profile[s] for s in ("front", "flank", "special", "defence", "hits")
    )
    factors = 2 * front + flank + special
    charges = [
        PriceLine(
            f"Factors {factors} (front twice), times {hits} hits, over 3", ceil(factors * hits / 3)
        ),
        PriceLine(
            f"Defence {defence}, at {_A_DEFENCE_DIE} a die after the first",
            (defence - 1) * _A_DEFENCE_DIE,
        ),
        PriceLine(
            f'Move {unit.move}", at 1 a full {_INCHES_A_POINT["move"]}"',
            unit.move // _INCHES_A_POINT["move"],
        ),
    ]
    if weapon := unit.main_weapon:
        inches = _INCHES_A_POINT["gun" if unit.arm == "ordnance" else "small arms"]
        charges.append(
            PriceLine(f'Range {weapon.range}", at 1 a full {inches}"', weapon.range // inches)
        )
    return charges + [
        PriceLine(rule.name, rule.cost["flat"]) for rule in unit.rules if "flat" in rule.cost
    ]


def rating_points(rating: int) -> None:
    """These rules put no price on a rating alone."""


def pricing_problem(unit: Unit) -> None:
    """The formula prices any unit."""
