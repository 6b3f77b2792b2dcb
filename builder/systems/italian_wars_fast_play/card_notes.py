"""What an Italian Wars fast play card carries besides the profile and rules."""

from ...model.commanders import Ability, Commander
from ...model.units import Unit
from ...odds.common.questions import Combatant
from ...odds.common.terms import total
from .. import Track
from .shooting import modifiers
from .tables import figure


def tracks(unit: Unit) -> tuple[Track, ...]:
    fired = (Track("Fired", 1),) if unit.arm == "ordnance" else ()
    return Track("Hits", unit.profile["hits"], "Removed"), Track("Disorder", 1), *fired


def _firing(unit: Unit, reach: int) -> str:
    # Of the bands that share a modifier, the furthest is kept.
    bands = {total(modifiers(unit, reach * part)): reach * part for part in (0.25, 0.5, 1)}
    rolls = (f'{most:g}", D6' + (f"{bonus:+d}" if bonus else "") for bonus, most in bands.items())
    return f"Within {'; '.join(rolls)}. Beat the defence to hit."


def reminders(who: Combatant) -> list[Ability]:
    unit = who.unit
    notes = [Ability("Firing", _firing(unit, unit.main_weapon.range))] if unit.main_weapon else []
    if unit.arm == "ordnance":
        return [
            *notes,
            Ability("Reload", f"On a {figure('artillery', 'reload')}+, after each shot."),
        ]
    melee = f"D6 + factor. The winner inflicts {figure('melee', 'win')} hit; {figure('melee', 'double')} if double."
    return [*notes, Ability("Melee", melee)]


def command_reminders(commander: Commander) -> list[Ability]:
    attached = (
        f"In melee his unit takes {figure('generals', 'hits')} more hit to break. If it loses a round, "
        f"he dies on a {figure('generals', 'dies')}, which costs half a key point."
    )
    moves = "Each turn a command moves D6 + its command number in units. A spare move lets one unit move twice."
    return [Ability("Moves", moves), Ability("Attached", attached)]
