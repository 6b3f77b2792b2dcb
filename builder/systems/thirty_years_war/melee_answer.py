"""The odds of a charge, or the story of one."""

from typing import Any

from ...model.names import counted
from ...odds.common.dice import tally
from ...odds.common.questions import Answer, Question, Step, counts_chart
from .charge import EVADE, SIDES, Charge
from .fight import STOPPED, Ending, fight
from .luck import Luck, RolledLuck
from .sides import troops_of


def _side(endings: dict[Ending, float], side: int) -> dict[str, Any]:
    fates = [(ending.fates[side], chance) for ending, chance in endings.items()]
    return {
        "wins": sum((chance for ending, chance in endings.items() if ending.winner == side), 0.0),
        "broken": sum((chance for fate, chance in fates if fate.broken), 0.0),
        "disordered": sum((chance for fate, chance in fates if fate.disordered), 0.0),
        "casualties": tally((fate.losses, chance) for fate, chance in fates),
    }


def _working(charge: Charge) -> list[Step]:
    if charge.overrun:
        return [
            Step(
                charge.heading(1),
                ("Routs without a fight, as skirmishers do, and shot caught by horse",),
            )
        ]
    if charge.told("defender-routed"):
        return [
            Step(charge.heading(1), ("Is in rout: it does not fight, and takes a loser's losses",))
        ]
    steps = []
    for side, troops in enumerate(charge.sides):
        lines = []
        if (volley := charge.volley(side)).dice:
            lines.append(f"Fires first: {volley}; hits come off the enemy's value")
            lines += ["A 6 disorders the enemy and takes away its impetus"] * charge.can_disorder(
                side
            )
            lines += ["A 6 stops the charge"] * troops.mixed
        if charge.response != EVADE:
            lines += charge.working(side)
        else:
            lines.append("Retreats without loss" if side else "Does not reach its enemy")
        steps.append(Step(charge.heading(side), tuple(lines)))
    return steps


def _closing(ending: Ending) -> str:
    verdict = "Neither side wins." if ending.winner is None else f"The {SIDES[ending.winner]} wins."
    fates = (
        f"The {side} loses {counted(fate.losses, 'figure')}{': ' * bool(fate.words)}{fate.words}."
        for side, fate in zip(SIDES, ending.fates, strict=True)
    )
    return " ".join((verdict, *fates))


def melee(question: Question) -> Answer:
    assert question.target
    facts = question.facts
    charge = Charge(
        troops_of(question.actors[0], "attacker", facts),
        troops_of(question.target, "defender", facts),
        facts,
    )
    charge.check()
    luck = RolledLuck(question.dice) if question.dice else Luck()
    endings = fight(luck, charge)
    data: dict[str, Any] = {name: _side(endings, side) for side, name in enumerate(SIDES)}
    data["draw"] = sum((chance for ending, chance in endings.items() if ending.winner is None), 0.0)
    data["stopped"] = sum(
        (chance for ending, chance in endings.items() if ending.fates[0].words == STOPPED), 0.0
    )
    title = f"{charge.attacker.name} charging {charge.defender.name}"
    if isinstance(luck, RolledLuck):
        return Answer(title, tuple(luck.story), (), (), data, _closing(*endings))
    chances = [
        *((f"{side.title()} wins", data[side]["wins"]) for side in SIDES),
        ("Neither wins", data["draw"]),
        *[("Charge stopped by fire", data["stopped"])] * charge.defender.mixed,
        *((f"{side.title()} routs", data[side]["broken"]) for side in SIDES),
    ]
    charts = tuple(
        counts_chart(f"Figures lost by the {side}", data[side]["casualties"]) for side in SIDES
    )
    return Answer(title, tuple(_working(charge)), charts, tuple(chances), data)
