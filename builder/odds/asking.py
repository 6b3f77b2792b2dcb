"""Putting a question to whichever rule set it concerns."""

from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import NamedTuple, cast

from ..files.library import rule_set, system_ids
from ..model.names import listed
from ..model.problems import UserError
from .questions import Answer, Calculator, Circumstance, Combatant, ImpossibleError, Question

KINDS = ("shoot", "melee", "order")


def _module(system: str, name: str) -> object:
    return import_module(f"..systems.{system.replace('-', '_')}.{name}", __package__)


def circumstances(system: str, kind: str) -> Sequence[Circumstance]:
    return cast(Sequence[Circumstance], getattr(_module(system, "circumstances"), kind.upper()))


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
        raise UserError(f"{listed(each.name for each in systems)} are different games. Choose units of one.")
    return systems[0].id if systems else None


def _check_facts(system: str, kind: str, question: Question) -> None:
    known = {each.name: each for each in circumstances(system, kind)}
    for name, given in question.facts.items():
        if name not in known:
            raise UserError(f"--{name} means nothing in {rule_set(system).name}. Leave it out.")
        for value in given if known[name].repeats else [given]:
            if known[name].choices and value not in known[name].choices:
                raise UserError(f"--{name} cannot be {value}. Choose {listed(known[name].choices, 'or')}.")
            if known[name].kind in (int, float) and not 0 <= value <= known[name].most:
                raise UserError(f"--{name} cannot be {value:g}. Make it 0 to {known[name].most:g}.")


def ask(system: str, kind: str, question: Question) -> Answer:
    _check_facts(system, kind, question)
    calculator = cast(Calculator, _module(system, "calculator"))
    return {"shoot": calculator.shoot, "melee": calculator.melee, "order": calculator.order}[kind](question)


class Matrix(NamedTuple):
    caption: str
    rows: list[str]
    columns: list[str]
    cells: list[list[float | None]]  # None where the rules allow no such attack


def matrix(ours: Sequence[Combatant], theirs: Sequence[Combatant], distance: float | None, to_finish: bool) -> Matrix:
    """Each of ours charging each of theirs or, given a distance, shooting at it."""
    system = system_between((*ours, *theirs))
    if not (system and ours and theirs):
        raise UserError("A side has no units. Add some to it.")
    kind = "melee" if distance is None else "shoot"
    known = {each.name: each for each in circumstances(system, kind)}
    facts: dict[str, object] = {"to-finish": True} if to_finish else {}
    if distance is not None:
        facts["range"] = [distance] if known["range"].repeats else distance
    if "form-up" in known:
        facts["form-up"] = True
    headline = ""

    def cell(actor: Combatant, target: Combatant) -> float | None:
        nonlocal headline
        try:
            headline, chance = ask(system, kind, Question((actor,), target, facts)).chances[0]
        except ImpossibleError:
            return None
        return chance

    cells = [[cell(actor, target) for target in theirs] for actor in ours]
    action = f"shoots at the column's from {distance:g}" if distance is not None else "charges the column's"
    length = "" if distance is not None else ", to the finish" if to_finish else ", for one round"
    caption = f"The row's unit {action}{length}. {headline or 'Chance'}, per cent; a dash means that it cannot."
    return Matrix(caption, [each.name for each in ours], [each.name for each in theirs], cells)
