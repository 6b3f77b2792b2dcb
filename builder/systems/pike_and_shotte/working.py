"""The working of a charge's odds, and the notes that a volley's shares with it."""

from collections.abc import Iterable, Iterator, Sequence

from ...odds.common.questions import Step
from ...odds.common.terms import signed
from .attacks import working
from .blows import Bonuses, Fighter, blows, result_bonuses
from .charge import Charge
from .fight import Melee
from .pistols import pistol_volley
from .shooting import volley
from .troops import Troops

_NOTES_HEADING = "Also allowed for"
# By the effect of a rule.
_UNSEEN_IN_THE_DICE = {
    "rolls_nerve": "rolls for its first showing",
    "terrifies": "makes the unit that it charges test first",
    "passes_first_test": "counts its first break test as 12",
    "reroll_one_test": "re-rolls one test that would break it",
    "reroll_tests": "re-rolls any test that would break it",
    "tests_when_hurt": "tests whenever it takes a casualty",
}


_BEARING_ON_A_TEST = ("passes_first_test", "reroll_one_test", "reroll_tests")
_SPENT_ONCE_TESTED = ("passes_first_test", "reroll_one_test")


def _notes_on_rules(who: str, troops: Troops, effects: Iterable[str]) -> Iterator[str]:
    for effect in effects:
        if troops.facts.tested and effect in _SPENT_ONCE_TESTED:
            continue
        for rule in troops.terms(effect):
            yield f"{who} {_UNSEEN_IN_THE_DICE[effect]} ({rule.name})"


def _notes_on_state(who: str, troops: Troops) -> Iterator[str]:
    if troops.rolls_stamina:
        yield f"{who} rolls for its stamina ({troops.rule_giving('rolls_stamina')})"
    if troops.facts.stamina:
        yield f"{who} has rolled a stamina of {troops.facts.stamina}"
    if troops.facts.engaged:
        yield f"{who} is already engaged, so it only stands; its other fight is left out"
    if troops.facts.battalia_broken and troops.profile.morale:
        yield f"{who} has morale {troops.profile.morale}+, since its battalia is broken"


def notes_on_a_test(troops: Troops) -> Iterator[Step]:
    notes = (*troops.commander_notes, *_notes_on_rules(troops.name, troops, _BEARING_ON_A_TEST))
    if notes:
        yield Step(_NOTES_HEADING, notes)


def special_notes(sides: Sequence[tuple[str, Troops]]) -> Iterator[Step]:
    """What the sides' own steps do not show. Each side comes with its role."""
    notes = []
    for role, troops in sides:
        who = f"{role} {troops.name}"
        notes += [f"{who}: {note}" for note in troops.commander_notes]
        notes += _notes_on_state(who, troops)
        notes += _notes_on_rules(who, troops, _UNSEEN_IN_THE_DICE)
    if notes:
        yield Step(_NOTES_HEADING, tuple(dict.fromkeys(notes)))


def result_lines(bonuses: Bonuses, enemies: Iterable[Fighter]) -> Iterator[str]:
    terms = [*signed(bonuses.fixed), *(f"+D3 {rule.name}" for rule in bonuses.rolled)]
    if terms:
        yield "Result bonuses: " + "; ".join(terms)
    # Only the first charger finds them unengaged.
    if any(enemy.footing.braced and not enemy.footing.opposite for enemy in enemies):
        yield "No charge bonuses against pikes in good order"


def _fighting(role: str, fighter: Fighter, enemy: Fighter) -> Step:
    dice = working(blows(fighter, enemy))
    bonuses = result_lines(result_bonuses(fighter, enemy), [enemy])
    return Step(f"{role}: {fighter.troops.name}", (*dice, *bonuses))


def _as_they_start(charge: Charge) -> Melee:
    met_by = charge.refuge or charge.defender
    return charge.at_contact(charge.attacker.condition(), met_by, met_by.condition())


def approach_working(charge: Charge) -> Iterator[Step]:
    attacker, defender = _as_they_start(charge)
    if charge.needs_command_test:
        failure = f"if it fails, {charge.defender.name} stands alone"
        yield Step("Command test", (f"{charge.highest_pass} or less on 2D6; {failure}",))
    for shot in charge.closing_fire:
        unsteady = charge.is_shooter_unsteady(shot, defender.condition)
        attack = volley(shot, unsteady, attacker.troops, attacker.condition)
        lines = (*working(attack), "A 6 disorders the charger; if shaken, it tests")
        yield Step(f"Closing fire from {shot.shooter.name}", lines)
    if charge.attacker_fires_pistols:
        yield Step("Attacker's pistols, before contact", working(pistol_volley(attacker, defender)))
    if charge.is_met_with_pistols(defender.troops):
        yield Step("Defender's pistols, before contact", working(pistol_volley(defender, attacker)))


def charge_working(charge: Charge) -> Iterator[Step]:
    """For the sides as they start, if any command test is passed."""
    attacker, defender = _as_they_start(charge)
    yield from approach_working(charge)
    yield _fighting("Attacker", attacker, defender)
    yield _fighting("Defender", defender, attacker)
    yield from special_notes([("Attacker", attacker.troops), ("Defender", defender.troops)])
