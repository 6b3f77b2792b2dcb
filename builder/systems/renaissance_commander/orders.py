"""The odds of an order."""

from collections.abc import Mapping, Sequence
from typing import Any

from ...model.names import counted
from ...model.problems import Problem
from ...odds.common import dice
from ...odds.common.questions import Answer, Chart, Combatant, ImpossibleError, Question
from ...odds.common.terms import Term, total
from .luck import luck_of
from .stands import own_stands, stands_of, thirds_lost
from .tables import effect, figure, term
from .troops import refuse_works

_USUAL_COMMAND, _USUAL_STANDS, _LONGEST_RUN = 8, 3, 4


def _check(actor: Combatant, facts: Mapping[str, Any]) -> None:
    refuse_works(actor)
    stands = stands_of(actor.unit)
    if facts.get("dense") and any(each.pike for each in stands):
        raise ImpossibleError(
            Problem("UNCODED", f"{actor.name} cannot be in dense terrain: pikes never enter it.")
        )
    if (
        facts.get("earlier-orders")
        and actor.unit.arm == "ordnance"
        and (facts.get("to-shoot") or not actor.unit.move)
    ):
        raise ImpossibleError(
            Problem(
                "UNCODED", f"{actor.name} cannot take this order after another in the same turn."
            )
        )
    at_a_distance = (
        each
        for each in stands
        if each.kind == "attached" or not effect(actor.unit, "only_when_charged")
    )
    if facts.get("to-shoot") and not any(each.weapon for each in at_a_distance):
        raise ImpossibleError(Problem("UNCODED", f"{actor.name} cannot be ordered to shoot."))


def _modifiers(actor: Combatant | None, facts: Mapping[str, Any]) -> list[Term]:
    stands, lost = own_stands(actor.unit) if actor else _USUAL_STANDS, facts.get("stands-lost", 0)
    if lost >= stands:
        raise ImpossibleError(
            Problem(
                "UNCODED",
                f"A unit of {counted(stands, 'stand')} that has lost {lost} takes no orders.",
            )
        )
    times = {
        "distance": int(facts.get("distance", 0) // figure("reach", "length")),
        "earlier": facts.get("earlier-orders", 0),
        "enemy-close": bool(facts.get("enemy-close") and not facts.get("to-shoot")),
        "dense": bool(facts.get("dense")),
        "losses": thirds_lost(lost, stands),
        "unreliable": bool(actor and effect(actor.unit, "unreliable")),
    }
    return [term("orders", row, number) for row, number in times.items() if number]


def _success(rolls: Sequence[float], command: int) -> float:
    return sum(
        chance
        for score, chance in enumerate(rolls)
        if score <= command and score != figure("reach", "blunder")
    )


def order(question: Question) -> Answer:
    facts, actor, luck = question.facts, next(iter(question.actors), None), luck_of(question.dice)
    if actor:
        _check(actor, facts)
    stated, terms = (
        facts.get("rating", (actor and actor.commander.rating) or _USUAL_COMMAND),
        _modifiers(actor, facts),
    )
    command, heading = stated + total(terms), "2D6 against the command"
    luck.say(heading, f"Command {stated}", *map(str, terms), f"Needs {command} or less")
    rolls = luck.total(heading, 2)
    success, blunder = _success(rolls, command), sum(rolls[figure("reach", "blunder") :])
    data: dict[str, Any] = {"rating": command, "success": success, "blunder": blunder}
    title, working = f"An order{f' to {actor.name}' if actor else ''}", tuple(luck.steps.values())
    guns = bool(actor and actor.unit.arm == "ordnance")
    mishap = "On a blunder the guns suffer D6 attacks and take no more orders." * guns
    if question.dice:
        closing = (
            f"A blunder. {mishap}".strip()
            if blunder
            else f"The order {'succeeds' if success else 'fails'}."
        )
        return Answer(title, working, (), (), data, closing)
    run = data["in_a_row"] = [success]
    once = actor and guns and (facts.get("to-shoot") or not actor.unit.move)
    for further in range(1, 1 if once else _LONGEST_RUN):
        run.append(
            run[-1] * _success(dice.total(2), command + further * figure("orders", "earlier"))
        )
    chart = Chart(
        "Orders in a row, if nothing else changes",
        tuple((f"{n}+", each) for n, each in enumerate(run, 1)),
    )
    return Answer(
        title, working, (chart,), (("Succeeds", success), ("Blunders", blunder)), data, mishap
    )
