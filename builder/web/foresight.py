"""What an edit would break, found by making it and mustering the result."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from ..editing.edits import edited
from ..model.problems import Problem
from ..muster import muster
from .draft import Draft


def _excesses(errors: Iterable[Problem]) -> Counter[str]:
    total: Counter[str] = Counter()
    for each in errors:
        total[each.subject or each.message] += int(each.figures.get("excess", 1))
    return total


def _foretold(problem: Problem) -> str:
    finding = str(problem.finding)
    return (
        re.sub(r" ha(?:s|ve) (?=[^:]*$)", " would have ", finding, count=1)
        if problem.subject
        else finding
    )


class Foresight:
    def __init__(self, draft: Draft) -> None:
        self.army, self.now = draft.army, _excesses(draft.muster.errors)
        # Colours break no limit, and finding them would be most of the work.
        plain = (
            each._replace(units=tuple(entry._replace(colours=None) for entry in each.units))
            for each in draft.force.battalias
        )
        self.force = replace(draft.force, battalias=tuple(plain))

    def __call__(self, edit: str, value: object = "") -> list[str]:
        """The limits that the edit would break, or break further."""
        errors = muster(edited(self.force, self.army, edit, str(value)), self.army).errors
        worse = _excesses(errors) - self.now
        return [_foretold(each) for each in errors if (each.subject or each.message) in worse]
