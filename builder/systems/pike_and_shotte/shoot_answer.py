"""The odds of a volley, or the story of one."""

from collections import Counter
from collections.abc import Callable

from ...model.names import counted, listed
from ...model.problems import Problem, UserError
from ...odds.common.dice import tally
from ...odds.common.questions import Answer, Question, Step, counts_chart
from .attacks import working
from .break_tests import BREAKS, RETIRES, nerves
from .luck import Luck, RolledLuck, silenced
from .melee_answer import special_notes
from .shooting import Aftermath, Shot, check_possible, under_fire, volley
from .troops import Troops, facts_about


def _shots(question: Question, target: Troops) -> list[Shot]:
    facts, shooters = question.facts, question.actors
    ranges = facts.get("range", [])
    if len(ranges) not in (1, len(shooters)):
        raise UserError(
            Problem(
                "UNCODED", "Say how far it is, as in --range 12: once, or once for each shooter."
            )
        )
    flags = (
        bool(facts.get(name)) for name in ("unclear", "enfilade", "overhead", "shooter-confined")
    )
    alike = Shot(target, 0, *flags)
    shots = [
        alike._replace(
            shooter=Troops(each, facts_about("shooter", facts)), distance=ranges[at % len(ranges)]
        )
        for at, each in enumerate(shooters)
    ]
    for shot in shots:
        check_possible(shot, target)
    return shots


def _silenced(shot: Shot, target: Troops) -> float:
    showings = nerves(Luck(), shot.shooter)
    return sum(
        chance * silenced(volley(shot, False, target, target.condition(), nerve))
        for nerve, chance in showings
    )


def shoot(question: Question) -> Answer:
    assert question.target
    target = Troops(question.target, facts_about("target", question.facts), question.facts)
    shots = _shots(question, target)
    luck = RolledLuck(question.dice) if question.dice else Luck()
    outcomes = under_fire(luck, shots, target)

    def chance(of: Callable[[Aftermath], bool]) -> float:
        return sum(each for outcome, each in outcomes.items() if of(outcome))

    volleys = [
        volley(shot, shot.shooter.condition().unsteady, target, target.condition())
        for shot in shots
    ]
    guns = [
        (shot.shooter.name, _silenced(shot, target))
        for shot in shots
        if shot.shooter.arm == "ordnance"
    ]
    casualties = tally((outcome.casualties, each) for outcome, each in outcomes.items())
    data = {
        "disordered": chance(lambda outcome: outcome.disordered),
        "shaken": chance(lambda outcome: outcome.shaken),
        "tests": chance(lambda outcome: outcome.tested),
        "retires": chance(lambda outcome: outcome.fate == RETIRES),
        "broken": chance(lambda outcome: outcome.fate == BREAKS),
    }
    shooters = Counter(shot.shooter.name for shot in shots)
    title = f"{listed(f'{n} x {name}' if n > 1 else name for name, n in shooters.items())} shooting at {target.name}"
    if isinstance(luck, RolledLuck):
        (outcome,) = outcomes
        states = [
            word
            for word, holds in (("disordered", outcome.disordered), ("shaken", outcome.shaken))
            if holds
        ]
        closing = [
            f"takes {counted(outcome.casualties, 'casualty', 'casualties')}",
            *(f"is {each}" for each in states),
            outcome.fate,
        ]
        return Answer(
            title,
            tuple(luck.story),
            (),
            (),
            {"casualties": casualties, **data},
            f"The target {listed(closing)}.",
        )
    steps = (
        Step(f'{shot.shooter.name} at {shot.distance:g}"', working(dice))
        for shot, dice in zip(shots, volleys, strict=True)
    )
    sides = [*(("Shooter", shot.shooter) for shot in shots), ("Target", target)]
    labels = ("Disordered", "Shaken", "Takes a break test", "Retires", "Breaks")
    return Answer(
        title,
        (*dict.fromkeys(steps), *special_notes(sides)),
        (counts_chart("Casualties", casualties),),
        (
            ("Chance of a casualty", 1 - casualties[0]),
            *zip(labels, data.values(), strict=True),
            *((f"{name} out of action", each) for name, each in dict.fromkeys(guns)),
        ),
        {"casualties": casualties, **data, "out_of_action": [each for _, each in guns]},
    )
