"""The volley that some horse fires just before contact, under the cavalry amendments."""

from ...odds.common.roller import Chances, Roller, certain
from .attacks import Attack
from .blows import Fighter
from .shooting import Shot, volley
from .troops import Condition, Troops
from .under_fire import struck


def has_pistol_volley(troops: Troops) -> bool:
    return troops.has("pistol_volley") and bool(troops.profile.shooting)


def pistol_volley(shooter: Fighter, target: Fighter) -> Attack:
    return volley(Shot(shooter.troops), shooter.condition.unsteady, target.troops, target.condition)


def after_pistols(
    roller: Roller, shooter: Fighter, target: Fighter, fires: bool
) -> Chances[Condition]:
    """The target's condition. It takes no test."""
    if not fires:
        return certain(target.condition)
    attack = pistol_volley(shooter, target)
    return struck(roller, shooter.troops, attack, target.troops, target.condition)
