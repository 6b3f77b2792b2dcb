"""The book's points formula."""

from ...model.problems import Problem, Setting
from ...model.rules import Rule
from ...model.units import Unit
from .. import PriceLine

_POINTS_A_PIP = {
    "foot": {"hand_to_hand": 1, "morale": 4, "stamina": 4},
    "horse": {"hand_to_hand": 2, "morale": 4, "stamina": 4},
    "ordnance": {"hand_to_hand": 1, "morale": 2, "stamina": 2},
}
_SMALL_ARMS_BY_RANGE = ((12, 1), (18, 2), (24, 3))
_GUNS_BY_RANGE = ((12, 4), (24, 8), (36, 12), (48, 16))
_LONGEST_GUN = 20


def _shooting(unit: Unit) -> PriceLine:
    dice = max(unit.profile["shooting"], default=0)
    reach = unit.main_weapon.range if unit.main_weapon else 0
    if unit.arm == "ordnance":
        points = next((points for most, points in _GUNS_BY_RANGE if reach <= most), _LONGEST_GUN)
        return PriceLine(f'Gun with a range of {reach}"', points if dice else 0)
    rate = next(
        (rate for most, rate in _SMALL_ARMS_BY_RANGE if reach <= most), _SMALL_ARMS_BY_RANGE[-1][1]
    )
    return PriceLine(
        f'Shooting {dice} to {reach}", at {rate} a die' if dice else "No shooting", dice * rate
    )


def _rule_points(rule: Rule, unit: Unit, rate: str, morale_pips: int) -> int:
    cost = rule.cost
    stamina: int = unit.profile["stamina"]
    return (
        cost.get("flat", 0)
        + cost.get("horse" if rate == "horse" else "foot", 0)
        + cost.get("per_morale_pip", 0) * morale_pips
        + cost.get("per_stamina", 0) * stamina
    )


def formula(unit: Unit) -> list[PriceLine]:
    rate = "foot" if "dragoons" in unit.type.traits else unit.arm
    pips = _POINTS_A_PIP[rate]
    dice, save, stamina = (unit.profile[stat] for stat in ("hand_to_hand", "morale", "stamina"))
    morale_pips = 7 - save if save else 0
    return [
        PriceLine(
            f"Hand-to-hand {dice}, at {pips['hand_to_hand']} a die", dice * pips["hand_to_hand"]
        ),
        _shooting(unit),
        PriceLine(
            f"Morale {save}+, at {pips['morale']} a pip" if save else "No save",
            morale_pips * pips["morale"],
        ),
        PriceLine(f"Stamina {stamina}, at {pips['stamina']} a point", stamina * pips["stamina"]),
        *(PriceLine(rule.name, _rule_points(rule, unit, rate, morale_pips)) for rule in unit.rules),
    ]


def rating_points(rating: int) -> int:
    """The book's table stops at 6; a fool is taken to be free."""
    return {6: 10, 7: 20, 8: 40, 9: 60, 10: 80}.get(rating, 0)


def pricing_problem(unit: Unit) -> Problem | None:
    if unit.profile["shooting"] and not unit.main_weapon:
        remedy = ("Add ", Setting("weapon"), ", such as musket, or ", Setting("range"), ".")
        return Problem("shooting-needs-range", "Shooting is priced by range.", remedy)
    return None
