"""The odds of a round of combat, or the story of one."""

from typing import Any

from ...model.names import counted
from ...odds.common.dice import tally
from ...odds.common.questions import Answer, Question, counts_chart
from .charge import Charge, Outcome
from .luck import luck_of
from .troops import Troops, troops_from

_ROLES = ("attacker", "defender")


def _figures(outcomes: dict[Outcome, float], role: str, troops: Troops) -> dict[str, Any]:
    hits = tally((getattr(each, f"{role}_hits"), chance) for each, chance in outcomes.items())
    return {
        "wins": sum(chance for each, chance in outcomes.items() if each.winner == role),
        "broken": sum(hits[troops.hits_left :]),
        "casualties": hits,
        "stands_lost": tally(
            (troops.stands_lost_to(number), chance) for number, chance in enumerate(hits)
        ),
        "retreat": tally(
            (each.retreat * (each.winner != role), chance) for each, chance in outcomes.items()
        ),
    }


def _story(outcome: Outcome, data: dict[str, Any]) -> str:
    lost = {role: len(data[role]["stands_lost"]) - 1 for role in _ROLES}
    fates = [
        f"The {role} is destroyed."
        if data[role]["broken"]
        else f"The {role} takes {counted(hits, 'hit')} and loses {counted(lost[role], 'stand')}."
        for role, hits in zip(_ROLES, outcome[:2], strict=True)
    ]
    if outcome.winner == "draw":
        return " ".join((*fates, "It is a draw."))
    retreat = f"; the loser retreats {outcome.retreat}cm" * bool(outcome.retreat)
    return " ".join((*fates, f"The {outcome.winner} wins{retreat}."))


def melee(question: Question) -> Answer:
    assert question.target
    attacker = troops_from(question.actors[0], "attacker", question.facts)
    defender = troops_from(question.target, "defender", question.facts)
    charge, luck = Charge(attacker, defender, question.facts), luck_of(question.dice)
    outcomes = charge.outcomes(luck)
    data: dict[str, Any] = {
        "attacker": _figures(outcomes, "attacker", attacker),
        "defender": _figures(outcomes, "defender", defender),
        "draw": sum(chance for each, chance in outcomes.items() if each.winner == "draw"),
    }
    title = f"{attacker.name} {'charging' if charge.is_charge else 'pursuing'} {defender.name}"
    if question.dice:
        (outcome,) = outcomes
        luck.say("Result", "Hits caused, plus supports", *charge.support_lines(*outcome[:2]))
        return Answer(title, tuple(luck.steps.values()), (), (), data, _story(outcome, data))
    luck.say(
        "Result",
        "Hits caused, plus supports. All figures here are before losses",
        *charge.support_lines(),
    )
    chances = (
        ("Attacker wins", data["attacker"]["wins"]),
        ("Draw", data["draw"]),
        ("Defender wins", data["defender"]["wins"]),
        *((f"{role.capitalize()} destroyed", data[role]["broken"]) for role in _ROLES),
    )
    charts = tuple(
        counts_chart(f"Stands that the {role} loses", data[role]["stands_lost"]) for role in _ROLES
    )
    return Answer(title, tuple(luck.steps.values()), charts, chances, data)
