"""The odds panel's form, as a question for the calculator."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from werkzeug.datastructures import MultiDict

from ..model.problems import Problem, UserError
from ..model.units import Option
from ..odds.asking.ask import KINDS, ask, circumstances
from ..odds.asking.combatants import distinct, with_options
from ..odds.common.questions import Answer, Circumstance, Combatant, Question
from .draft import Draft


class Side(NamedTuple):
    field: str
    source: str  # a list; nothing for the draft
    choices: list[Combatant]
    at: int
    options: Sequence[Option]
    ticked: list[str]

    def combatant(self) -> Combatant:
        chosen = self.choices[self.at]
        return with_options(chosen, self.ticked) if self.ticked else chosen


class Duel(NamedTuple):
    kind: str
    sources: list[tuple[str, str]]
    sides: list[Side]
    circumstances: Sequence[Circumstance]
    typed: dict[str, str]
    answer: Answer | None
    refusal: str
    estimated: bool


def _side(field: str, draft: Draft, sources: list[str], form: MultiDict[str, str]) -> Side:
    source = form.get(f"{field}-source", "")
    source = source if source in sources else sources[0]
    variant = draft.army.variant
    if source:
        amended = variant and variant.id in dict(draft.offered.variants_of(source))
        choices = distinct(draft.offered.army(source, variant.id if variant and amended else None))
    else:
        choices = distinct(draft.muster)
    at = form.get(f"{field}-unit", int(field == "theirs"), type=int)
    at = at if 0 <= at < len(choices) else 0
    options = list(choices[at].unit.options) if source else []
    ticked = [
        each.id
        for each in options
        if f"{choices[at].unit.id}+{each.id}" in form.getlist(f"{field}-option")
    ]
    return Side(field, source, choices, at, options, ticked)


def _fact(circumstance: Circumstance, typed: str) -> Any:
    try:
        value = circumstance.kind(typed.lower())
    except ValueError:
        raise UserError(
            Problem("UNCODED", f'The {circumstance.name} cannot be "{typed}". Type a number.')
        ) from None
    return [value] if circumstance.repeats else value


def duel(draft: Draft, form: MultiDict[str, str]) -> Duel:
    system, mustered = draft.army.rule_set.id, draft.muster
    kind = form["kind"] if form.get("kind") in KINDS else "melee"
    usable = not mustered.unknown_names and any(each.units for each in mustered.battalias)
    lists = sorted(draft.offered.lists_of(system), key=lambda each: each[0] != draft.force.army)
    sources = [*([("", mustered.name + " (this force)")] if usable else []), *lists]
    sides = [
        _side(field, draft, [each for each, _ in sources], form) for field in ("ours", "theirs")
    ]
    known = circumstances(system, kind)
    typed = {
        each.name: text for each in known if (text := form.get(f"{kind}-{each.name}", "").strip())
    }
    if kind == "shoot" and (weapon := sides[0].choices[sides[0].at].unit.main_weapon):
        typed.setdefault("range", str(weapon.range))
    answer, refusal, estimated = None, "", False
    try:
        facts = {each.name: _fact(each, typed[each.name]) for each in known if each.name in typed}
        target = None if kind == "order" else sides[1].combatant()
        question = Question((sides[0].combatant(),), target, facts)
        answer, estimated = ask(system, kind, question), question.rests_on_estimates
    except UserError as error:
        # A flag of the command line is a field here.
        refusal = re.sub(r"--([\w-]+)", r'"\1"', str(error))
    return Duel(
        kind,
        sources,
        sides[: 1 if kind == "order" else 2],
        known,
        typed,
        answer,
        refusal,
        estimated,
    )
