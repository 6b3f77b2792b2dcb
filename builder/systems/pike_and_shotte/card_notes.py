"""What a Pike & Shotte card carries besides the profile and rules."""

from ...model.commanders import Ability, Commander
from ...model.units import Unit
from .. import Track


def tracks(unit: Unit) -> tuple[Track, ...]:
    # An Untested unit may roll any stamina up to 4.
    stamina = max(unit.profile["stamina"], 4) if unit.has("untested") else unit.profile["stamina"]
    return Track("Casualties", stamina), Track("Disorder", 1)


def reminders(unit: Unit) -> list[Ability]:
    return []


def command_reminders(commander: Commander) -> list[Ability]:
    orders = "Roll 2D6. At his rating or one under: one move. Two under: two moves. Lower: three. Double 6: a blunder."
    return [Ability("Orders", orders)]
