"""The units of a question, as troops."""

from collections.abc import Mapping
from typing import Any

from ...model.problems import Problem
from ...odds.common.questions import Combatant, ImpossibleError
from .troops import Troops


def troops_of(combatant: Combatant, side: str, facts: Mapping[str, Any]) -> Troops:
    fresh = Troops(combatant.unit, combatant.name)
    if not fresh.figures:
        raise ImpossibleError(
            Problem(
                "UNCODED", f"{fresh.name} has no bases. Give its profile pike, shot or troopers."
            )
        )
    troops = fresh.losing(facts.get(f"{side}-casualties", 0))
    if not troops.figures:
        raise ImpossibleError(
            Problem(
                "UNCODED",
                f"{fresh.name} has {fresh.figures} rank and file. Make --{side}-casualties fewer.",
            )
        )
    return troops
