"""What a Pike & Shotte card carries besides the profile and rules."""

from ...model.commanders import Ability, Commander
from ...model.units import Unit
from .. import Track
from .tables import close_range, figure


def tracks(unit: Unit) -> tuple[Track, ...]:
    # An Untested unit may roll any stamina up to 4.
    stamina = max(unit.profile["stamina"], 4) if unit.has("untested") else unit.profile["stamina"]
    return Track("Casualties", stamina, "Shaken"), Track("Disorder", 1)


def reminders(unit: Unit) -> list[Ability]:
    weapon = unit.main_weapon
    to_hit = figure("melee", "to-hit")
    fighting = f"{to_hit}+; {to_hit - figure('melee', 'charging')}+ charging or winning."
    if unit.arm == "ordnance":
        return []
    if not (weapon and unit.profile["shooting"]):
        return [Ability("To hit", f"Fighting {fighting}")]
    if any("shots_need" in rule.effect for rule in unit.rules):
        return []
    to_hit = figure("shooting", "to-hit")
    close = close_range(unit)
    nearer = f'; {to_hit - figure("shooting", "close")}+ within {close}"' if close else ""
    hits = f"{to_hit - figure('shooting', 'close')}+" if close >= weapon.range else f"{to_hit}+{nearer}"
    return [Ability("To hit", f"Shooting {hits}. Fighting {fighting}")]


def command_reminders(commander: Commander) -> list[Ability]:
    orders = "Roll 2D6. At his rating or one under: one move. Two under: two moves. Lower: three. Double 6: a blunder."
    return [Ability("Orders", orders)]
