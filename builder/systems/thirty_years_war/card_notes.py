"""What a card carries besides the profile and rules."""

from ...model.commanders import Ability, Commander
from ...model.names import counted
from ...model.units import Unit
from .. import Track
from .tables import fire_bands
from .troops import Troops


def tracks(unit: Unit) -> tuple[Track, ...]:
    return Track("Bases lost", Troops(unit).bases, "Destroyed"), Track("Disorder", 1)


def reminders(unit: Unit) -> list[Ability]:
    troops = Troops(unit)
    value = unit.profile["melee"]
    melee = f"{value:g} x {counted(troops.melee_dice, 'die', 'dice')}"
    if troops.mixed:
        melee += f"; {value - troops.shot_discount:g} against horse"
    notes = [Ability("Melee", f"{melee}.")]
    if bands := fire_bands(unit):
        hits = (
            f"{each.score}{'+' * (each.score < 6)} " + (f'to {each.reach:g}"' if each.reach else "at contact")
            for each in bands
        )
        notes.append(Ability("To hit", f"{', '.join(hits)}."))
    if unit.has("mixed") and not troops.mixed and troops.stat("shot"):
        notes.append(Ability("Too few pikes", "It stops no charge, and fights as shot alone."))
    return notes


def command_reminders(commander: Commander) -> list[Ability]:
    return [Ability("Command", "These rules have no orders. He marks his troops' place, and adds nothing to a melee.")]
