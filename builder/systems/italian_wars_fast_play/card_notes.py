"""What an Italian Wars fast play card carries besides the profile and rules."""

from ...model.arms import Arm
from ...model.commanders import Ability, Commander
from ...model.rules import Rule, Weapon
from ...model.units import Unit
from ...odds.common.questions import Combatant
from ...odds.common.terms import total
from .. import Track
from .profile import profile_of
from .shooting import CANISTER_RANGE, SHORT_RANGE, die_with, modifiers
from .tables import figure


def tracks(unit: Unit) -> tuple[Track, ...]:
    hits = Track("Hits", profile_of(unit).hits, "Removed")
    disorder = Track("Disorder", 1, is_round=True)
    if unit.arm == Arm.ORDNANCE:
        return hits, disorder, Track("Fired", 1)
    return hits, disorder


def _firing(unit: Unit, weapon: Weapon) -> str:
    furthest_by_bonus = {}
    for share in (CANISTER_RANGE, SHORT_RANGE, 1):
        distance = weapon.range * share
        bonus = total(modifiers(unit, weapon, distance))
        furthest_by_bonus[bonus] = distance
    bands = ", then ".join(
        f'{die_with(bonus)} up to {distance:g}"' for bonus, distance in furthest_by_bonus.items()
    )
    return f"Roll {bands}. Beat the defence to hit."


def boxes_lost(unit: Unit, casualties: int) -> int:
    return casualties


def summary_for(unit: Unit, rule: Rule) -> str:
    return rule.summary


def reminders(who: Combatant) -> list[Ability]:
    unit = who.unit
    notes = []
    if unit.main_weapon:
        notes.append(Ability("Firing", _firing(unit, unit.main_weapon)))
    if unit.arm == Arm.ORDNANCE:
        score = figure("artillery", "reload")
        notes.append(Ability("Reload", f"On a {score}+, after each shot."))
    else:
        hits = figure("melee", "win")
        hits_if_double = figure("melee", "double")
        melee = f"D6 + factor. The winner inflicts {hits} hit; {hits_if_double} if double."
        notes.append(Ability("Melee", melee))
    return notes


def command_reminders(commander: Commander) -> list[Ability]:
    moves = (
        "Each turn a command moves D6 + its command number in units. "
        "A spare move lets one unit move twice."
    )
    extra_hits = figure("generals", "hits")
    fatal_roll = figure("generals", "dies")
    attached = (
        f"In melee his unit takes {extra_hits} more hit to break. "
        f"If it loses a round, he dies on a {fatal_roll}, which costs half a key point."
    )
    return [Ability("Moves", moves), Ability("Attached", attached)]
