"""What a card carries besides the profile and rules."""

from ...model.commanders import Ability, Commander
from ...model.names import counted
from ...model.reference import needing
from ...model.rules import Rule
from ...model.units import Unit
from ...odds.common.questions import Combatant
from .. import Track
from ..roles import Role
from .charge import Charge
from .circumstances import MeleeFacts, Response
from .fire_table import CONTACT, fire_bands
from .melee_value import MeleeValue
from .shooting import volley
from .troops import Troops


def tracks(unit: Unit) -> tuple[Track, ...]:
    return Track("Bases lost", Troops(unit).bases, "Destroyed"), Track("Disorder", 1, is_round=True)


def _melee(troops: Troops) -> str:
    """What it is worth standing to receive a charge, and so with no impetus."""
    by_its_like = Charge(troops, troops, MeleeFacts(response=Response.STAND))
    by_horse = Charge(troops, troops, MeleeFacts(response=Response.STAND, horse_too=True))
    usual = MeleeValue(by_its_like, Role.DEFENDER).strength
    against_horse = MeleeValue(by_horse, Role.DEFENDER).strength
    value = f"Value {usual.value:g}"
    if against_horse.value != usual.value and not by_horse.is_overrun:
        value += f" ({against_horse.value:g} against horse)"
    return f"{value}, times the score on {counted(usual.dice, 'die', 'dice')}."


def _to_hit(troops: Troops) -> str:
    scores = []
    for band in fire_bands(troops.unit):
        score = needing(volley(troops, band.reach).score)
        where = "at contact" if band.reach == CONTACT else f'to {band.reach:g}"'
        scores.append(f"{score} {where}")
    return ", ".join(scores) + "."


def boxes_lost(unit: Unit, casualties: int) -> int:
    """A box is a whole base, and a casualty one figure."""
    troops = Troops(unit)
    return troops.bases - troops.losing(casualties).bases


def summary_for(unit: Unit, rule: Rule) -> str:
    return rule.summary


def reminders(who: Combatant) -> list[Ability]:
    troops = Troops(who.unit)
    notes = []
    # Skirmishers never charge, and rout without a fight.
    if troops.bases and not troops.is_skirmishing:
        notes.append(Ability("Melee", _melee(troops)))
    if troops.fire_dice:
        notes.append(Ability("To hit", _to_hit(troops)))
    if who.unit.has("mixed") and troops.profile.shot and not troops.is_mixed:
        notes.append(Ability("Too few pikes", "It stops no charge, and fights as shot alone."))
    return notes


def command_reminders(commander: Commander) -> list[Ability]:
    words = "These rules have no orders. He marks his troops' place, and adds nothing to a melee."
    return [Ability("Command", words)]
