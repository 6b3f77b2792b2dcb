"""The odds of a charge, or the story of one."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from ...odds.common.dice import tally
from ...odds.common.questions import Answer, Question, Step, counts_chart
from .attacks import signed, working
from .blows import blows, result_bonuses
from .break_tests import BREAKS, HOLDS, RETIRES
from .charge import EVADES, Charge, Contact
from .fight import DREW, LOST, WON, Fight, Outcome, State
from .long_fight import LongFight
from .luck import Luck, RolledLuck
from .pistols import pistol_volley
from .shooting import volley
from .troops import Troops

_ROLES = ("Attacker", "Defender")
_RESPONSES = {
    "stand": "which stands",
    "fire": "which gives closing fire",
    "countercharge": "which countercharges",
    "hedgehog": "which forms a hedgehog",
    "turn": "which turns to face",
    "fire-and-evade": "which tries to fire and evade",
}
_BEFOREHAND = {
    "rolls_stamina": "rolls for its stamina",
    "rolls_nerve": "rolls for its first showing",
    "terrifies": "makes the unit that it charges test first",
    "passes_first_test": "counts its first break test as 12",
    "reroll_one_test": "re-rolls one test that would break it",
    "reroll_tests": "re-rolls any test that would break it",
    "tests_when_hurt": "tests whenever it takes a casualty",
}


def special_notes(sides: Sequence[tuple[str, Troops]]) -> Iterator[Step]:
    """What the sides' blocks do not show. Each side comes with its role."""
    notes = []
    for role, troops in sides:
        notes += [f"{role} {troops.name}: {note}" for note in troops.commander_notes]
        for effect, words in _BEFOREHAND.items():
            notes += [f"{role} {troops.name} {words} ({rule})" for rule, _ in troops.terms(effect)]
    if notes:
        yield Step("Also allowed for", tuple(dict.fromkeys(notes)))


def _working(charge: Charge) -> Iterator[Step]:
    sides = (charge.attacker, charge.refuge or charge.defender)
    conditions = (charge.on_contact(sides[0].condition()), sides[1].condition())
    if charge.response in ("fire-and-evade", "hedgehog"):
        yield Step(
            "Command test",
            (
                f"{charge.passes_on} or less on 2D6; if it fails, {charge.defender.name} stands alone",
            ),
        )
    for shot in charge.closing:
        dice = volley(shot, charge.shooter_unsteady(shot, conditions[1]), sides[0], conditions[0])
        lines = [*working(dice), "A 6 disorders the charger; if shaken, it tests"]
        yield Step(f"Closing fire from {shot.shooter.name}", tuple(lines))
    for own in (own for own in (0, 1) if charge.firing[own]):
        _, dice = pistol_volley(sides[own], conditions[own], sides[1 - own], conditions[1 - own])
        yield Step(f"{_ROLES[own]}'s pistols, before contact", working(dice))
    footings = charge.footings(sides[1], conditions[1])
    for own, other in ((0, 1), (1, 0)):
        dice = blows(
            sides[own],
            conditions[own].unsteady,
            footings[own],
            sides[other],
            conditions[other],
            footings[other],
        )
        fixed, rolled = result_bonuses(
            sides[own], footings[own], sides[other], conditions[other], footings[other]
        )
        bonuses = [*signed(fixed), *(f"+D3 {each.name}" for each in rolled)]
        lines = [*working(dice), *([f"Result {'; '.join(bonuses)}"] if bonuses else [])]
        lines += ["No charge bonuses against pikes in good order"] * footings[other].braced
        yield Step(f"{_ROLES[own]}: {sides[own].name}", tuple(lines))
    yield from special_notes(list(zip(_ROLES, sides, strict=True)))


def _one_round(luck: Luck, charge: Charge) -> dict[Outcome, float]:
    outcomes: dict[Outcome, float] = defaultdict(float)
    for opening, chance in charge.openings(luck):
        if not isinstance(opening, Contact):
            outcomes[opening] += chance
            continue
        fight = Fight(luck, charge.attacker, opening.defender)
        for outcome, round_chance in fight.round(opening.state).items():
            casualties = (
                outcome.casualties[0] + opening.lost_closing[0],
                outcome.casualties[1] + opening.lost_closing[1],
            )
            outcomes[outcome._replace(casualties=casualties)] += chance * round_chance
    return outcomes


def _whole_fight(luck: Luck, charge: Charge) -> tuple[dict[Outcome, float], float]:
    """Casualties are those that each side has gained by the end, less any excess."""
    outcomes: dict[Outcome, float] = defaultdict(float)
    starts: dict[Troops, dict[State, float]] = {}
    for opening, chance in charge.openings(luck):
        if isinstance(opening, Contact):
            starts.setdefault(opening.defender, defaultdict(float))[opening.state] += chance
        else:
            outcomes[opening] += chance
    rounds = 0.0
    for defender, start in starts.items():
        fight = Fight(luck, charge.attacker, defender)
        ends, length = LongFight(fight).endings(start)
        rounds += length
        had = [each.condition().casualties for each in fight.sides]
        for (result, fates, (ours, theirs)), chance in ends.items():
            outcomes[Outcome(result, fates, (ours - had[0], theirs - had[1]))] += chance
    return outcomes, rounds


def _side(outcomes: dict[Outcome, float], side: int, winning: int) -> dict[str, Any]:
    def chance_of(fate: str) -> float:
        return sum(chance for each, chance in outcomes.items() if each.fates[side] == fate)

    return {
        "wins": sum(chance for each, chance in outcomes.items() if each.result == winning),
        "holds": chance_of(HOLDS),
        "retires": chance_of(RETIRES) + chance_of(EVADES),
        "broken": chance_of(BREAKS),
        "casualties": tally((each.casualties[side], chance) for each, chance in outcomes.items()),
    }


def melee(question: Question) -> Answer:
    assert question.target
    charge = Charge(question.actors[0], question.target, question.facts)
    luck = RolledLuck(question.dice) if question.dice else Luck()
    finish = bool(question.facts.get("to-finish"))
    outcomes, rounds = _whole_fight(luck, charge) if finish else (_one_round(luck, charge), 1)
    sides = {"attacker": _side(outcomes, 0, WON), "defender": _side(outcomes, 1, LOST)}
    draw = sum(chance for each, chance in outcomes.items() if each.result == DREW)
    data = {
        **sides,
        "draw": draw,
        "response": charge.response or None,
        **({"rounds": rounds} if finish else {}),
    }
    names = charge.attacker.name, charge.defender.name
    title = (
        f"{names[0]} charging {names[1]}, {_RESPONSES[charge.response]}"
        if charge.response
        else " against ".join(names)
    )
    if isinstance(luck, RolledLuck):
        ((_, fates, _),) = outcomes
        return Answer(
            title,
            tuple(luck.story),
            (),
            (),
            data,
            f"The attacker {fates[0]}, and the defender {fates[1]}.",
        )
    chances = [
        ("Attacker wins", sides["attacker"]["wins"]),
        ("Both leave" if finish else "Draw", draw),
    ]
    chances.append(("Defender wins", sides["defender"]["wins"]))
    words = {"holds": "holds", "retires": "retires", "broken": "breaks"}
    chances += [
        (f"{side.title()} {word}", sides[side][key])
        for side in sides
        for key, word in words.items()
    ]
    charts = tuple(
        counts_chart(f"{side.title()}'s casualties", sides[side]["casualties"]) for side in sides
    )
    closing = f"Fought to the finish, it lasts {rounds:.2f} rounds on average." if finish else ""
    return Answer(title, tuple(_working(charge)), charts, tuple(chances), data, closing)
