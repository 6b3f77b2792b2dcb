"""The odds of a round of melee or of a fight to the finish, or the story of one."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from ...model.names import counted
from ...model.problems import Problem
from ...odds.common.dice import tally
from ...odds.common.questions import (
    Answer,
    Combatant,
    ImpossibleError,
    Question,
    Step,
    counts_chart,
)
from ...odds.common.rounds import to_the_finish
from ...odds.common.terms import Term, total
from .advantage import advantage
from .fight import Condition, Result, Side, State, fight_round
from .luck import Luck
from .tables import signed, term

_ROLES = ("attacker", "defender")


def _side(role: str, who: Combatant, facts: Mapping[str, Any]) -> tuple[Side, Condition]:
    profile = who.unit.profile
    columns = ["flank"] if role == "defender" and (facts.get("flank") or facts.get("rear")) else []
    columns += ["special"] if facts.get("broken-ground") else []
    column = min(columns, key=profile.__getitem__, default="front")
    terms = [Term(f"{column.capitalize()} factor", profile[column])]
    terms += [term("melee", "disordered")] if facts.get(f"{role}-disordered") else []
    side = Side(f"{who.name} ({role})", tuple(terms), profile["hits"])
    condition = Condition(facts.get(f"{role}-casualties", 0), bool(facts.get(f"{role}-general")))
    if condition.hits >= (most := side.breaks_at(condition.general)):
        raise ImpossibleError(
            Problem(
                "UNCODED",
                f"{who.name} would be gone at {counted(most, 'hit')}. Give fewer casualties.",
            )
        )
    return side, condition


def _finished(
    luck: Luck, sides: tuple[Side, ...], start: State
) -> tuple[dict[Result, float], float]:
    """Each ending with its chance, and the mean number of rounds."""
    if luck.source:
        result, rounds = Result(start, None), 0
        while not result.state.over:
            rounds += 1
            (result,) = fight_round(luck, sides, result.state, f"Round {rounds}")
        return {result: 1.0}, rounds

    def one_round(state: State) -> tuple[dict[State, float], dict[Result, float]]:
        goes_on: dict[State, float] = defaultdict(float)
        results = fight_round(luck, sides, state)
        for each, chance in results.items():
            if not each.state.over:
                goes_on[each.state] += chance
        return goes_on, {each: chance for each, chance in results.items() if each.state.over}

    return to_the_finish(
        {start: 1.0}, one_round, lambda state: sum(each.hits for each in state.conditions)
    )


def _summary(at: int, start: Condition, results: Mapping[Result, float]) -> dict[str, Any]:
    ends = [(result.state.conditions[at], chance) for result, chance in results.items()]
    return {
        "wins": float(sum(chance for result, chance in results.items() if result.winner == at)),
        "broken": float(sum(chance for end, chance in ends if end.broken)),
        "general_killed": float(
            sum(chance for end, chance in ends if start.general and not end.general)
        ),
        "casualties": tally((end.hits - start.hits, chance) for end, chance in ends),
    }


def _working(side: Side, condition: Condition) -> Step:
    left = counted(side.breaks_at(condition.general) - condition.hits, "more hit")
    lasts = f"Breaks after {left}" + ", while its general lives" * condition.general
    return Step(f"{side.name}: D6{total(side.terms):+d}", (*signed(side.terms), lasts))


def _closing(result: Result) -> str:
    if result.winner is None:
        return "Neither side is hurt, and the melee goes on."
    fate = f"the {_ROLES[1 - result.winner]} breaks" if result.state.over else "the melee goes on"
    return f"The {_ROLES[result.winner]} wins, and {fate}."


def melee(question: Question) -> Answer:
    attacker, defender, facts, luck = (
        question.actors[0],
        question.target,
        question.facts,
        Luck(question.dice),
    )
    assert defender
    charging, to_finish = not facts.get("later-round"), bool(facts.get("to-finish"))
    if charging and attacker.unit.arm == "ordnance":
        raise ImpossibleError(
            Problem("UNCODED", f"{attacker.name} cannot charge. Make it the defender.")
        )
    both = _side("attacker", attacker, facts), _side("defender", defender, facts)
    sides, conditions = tuple(side for side, _ in both), tuple(condition for _, condition in both)
    edge = advantage(
        attacker.unit,
        sides[0].terms[0].value,
        defender.unit,
        bool(facts.get("defender-disordered")),
    )
    start = State(conditions, charging and bool(edge))
    results, rounds = (
        _finished(luck, sides, start)
        if to_finish
        else (fight_round(luck, sides, start, "The round"), 1)
    )
    data: dict[str, Any] = {
        role: _summary(at, conditions[at], results) for at, role in enumerate(_ROLES)
    }
    data["draw"] = float(sum(chance for result, chance in results.items() if result.winner is None))
    data |= {"rounds": rounds, "advantage": edge if start.sudden else None}

    title = (
        f"{attacker.name} {'charging' if charging else 'fighting'} {defender.name}"
        + ", to the finish" * to_finish
    )
    steps = [*map(_working, sides, conditions)]
    steps += [
        Step("Advantage", (edge, "Winning the first round breaks the defender"))
    ] * start.sudden
    if luck.source:
        return Answer(title, (*steps, *luck.story), (), (), data, _closing(next(iter(results))))
    chances = [(f"{role.capitalize()} wins", data[role]["wins"]) for role in _ROLES]
    if not to_finish:
        chances += [
            ("Tie", data["draw"]),
            *((f"{role.capitalize()} breaks", data[role]["broken"]) for role in _ROLES),
        ]
    led = (role for role, condition in zip(_ROLES, conditions, strict=True) if condition.general)
    chances += [
        (f"{role.capitalize()}'s general dies", data[role]["general_killed"]) for role in led
    ]
    charts = tuple(counts_chart(f"Hits on the {role}", data[role]["casualties"]) for role in _ROLES)
    closing = f"The loser breaks, after {rounds:.1f} rounds on average." * to_finish
    return Answer(title, tuple(steps), charts, tuple(chances), data, closing)
