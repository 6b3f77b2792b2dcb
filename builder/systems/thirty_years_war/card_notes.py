"""What a card carries besides the profile and rules."""

from ...model.commanders import Ability, Commander
from ...model.names import counted
from ...model.reference import needing
from ...model.units import Unit
from ...odds.common.questions import Combatant
from .. import Track
from .charge import SIDES, Charge
from .shooting import volley
from .tables import fire_bands
from .troops import Troops


def tracks(unit: Unit) -> tuple[Track, ...]:
    return Track("Bases lost", Troops(unit).bases, "Destroyed"), Track("Disorder", 1)


def _melee(troops: Troops) -> str:
    """What it is worth standing to receive a charge, and so with no impetus."""
    defender = SIDES.index("defender")
    by_its_like = Charge(troops, troops, {"response": "stand"})
    by_horse = Charge(troops, troops, {"response": "stand", "horse-too": True})
    value, dice = by_its_like.strength(defender)
    words = f"{value:g} x {counted(dice, 'die', 'dice')}"
    against_horse = by_horse.strength(defender).value
    if against_horse != value and not by_horse.overrun:
        words += f"; {against_horse:g} against horse"
    return f"{words}."


def _to_hit(troops: Troops) -> str:
    hits = []
    for band in fire_bands(troops.unit):
        where = f'to {band.reach:g}"' if band.reach else "at contact"
        hits.append(f"{needing(volley(troops, band.reach).score)} {where}")
    return f"{', '.join(hits)}."


def reminders(who: Combatant) -> list[Ability]:
    troops = Troops(who.unit)
    notes = []
    # Skirmishers never charge, and rout without a fight.
    if troops.bases and not troops.skirmishing:
        notes.append(Ability("Melee", _melee(troops)))
    if troops.fire_dice:
        notes.append(Ability("To hit", _to_hit(troops)))
    if who.unit.has("mixed") and not troops.mixed and troops.stat("shot"):
        notes.append(Ability("Too few pikes", "It stops no charge, and fights as shot alone."))
    return notes


def command_reminders(commander: Commander) -> list[Ability]:
    return [
        Ability(
            "Command",
            "These rules have no orders. He marks his troops' place, and adds nothing to a melee.",
        )
    ]
