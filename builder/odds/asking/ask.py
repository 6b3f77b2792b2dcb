"""Putting a question to whichever rule set it concerns."""

from collections.abc import Iterable, Sequence
from typing import cast

from ...files.lists.library import rule_set, system_ids
from ...model.names import listed
from ...model.problems import Problem, UserError
from ...systems import part_of
from ..common.effort import check_size, limited
from ..common.questions import Answer, Calculator, Circumstance, Combatant, Question

KINDS = ("shoot", "melee", "order")
_SMALLER = "Ask about fewer or smaller units, or about one round."


def circumstances(system: str, kind: str) -> Sequence[Circumstance]:
    return cast(Sequence[Circumstance], getattr(part_of(system, "circumstances"), kind.upper()))


def all_circumstances(kind: str) -> dict[str, dict[str, Circumstance]]:
    """For each name, what it means in each rule set that has it."""
    found: dict[str, dict[str, Circumstance]] = {}
    for system in system_ids():
        for each in circumstances(system, kind):
            found.setdefault(each.name, {})[system] = each
    return found


def system_between(combatants: Iterable[Combatant]) -> str | None:
    systems = list(dict.fromkeys(each.army.rule_set for each in combatants))
    if len(systems) > 1:
        raise UserError(
            Problem(
                "UNCODED",
                f"{listed(each.name for each in systems)} are different games. Choose units of one.",
            )
        )
    return systems[0].id if systems else None


def _check_facts(system: str, kind: str, question: Question) -> None:
    known = {each.name: each for each in circumstances(system, kind)}
    for name, given in question.facts.items():
        if name not in known:
            raise UserError(
                Problem(
                    "UNCODED", f"--{name} means nothing in {rule_set(system).name}. Leave it out."
                )
            )
        for value in given if known[name].repeats else [given]:
            if known[name].choices and value not in known[name].choices:
                raise UserError(
                    Problem(
                        "UNCODED",
                        f"--{name} cannot be {value}. Choose {listed(known[name].choices, 'or')}.",
                    )
                )
            if known[name].kind in (int, float) and not 0 <= value <= known[name].most:
                raise UserError(
                    Problem(
                        "UNCODED",
                        f"--{name} cannot be {value:g}. Make it 0 to {known[name].most:g}.",
                    )
                )


def ask(system: str, kind: str, question: Question) -> Answer:
    _check_facts(system, kind, question)
    for combatant in filter(None, (*question.actors, question.target)):
        check_size(combatant)
    calculator = cast(Calculator, part_of(system, "calculator"))
    with limited(_SMALLER):
        return {"shoot": calculator.shoot, "melee": calculator.melee, "order": calculator.order}[
            kind
        ](question)
