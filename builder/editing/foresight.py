"""What an edit would break, found by making it and mustering the result."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from ..loading import remuster
from ..model.force import Force
from ..model.problems import Problem
from ..muster import Muster
from .edits import Edit, edited


class _Fault(NamedTuple):
    """What makes a problem the same one before an edit and after it."""

    code: str
    subject: str
    line: int | None


def _fault(problem: Problem) -> _Fault:
    if problem.code == "broken-limit":
        # Its line is that of the entry that tips it over, which an edit may change.
        return _Fault(problem.code, problem.subject, None)
    return _Fault(problem.code, problem.subject, problem.line)


def _excesses(errors: Iterable[Problem]) -> Counter[_Fault]:
    excesses = Counter[_Fault]()
    for error in errors:
        excesses[_fault(error)] += int(error.figures.get("excess", 1))
    return excesses


def _without_colours(force: Force) -> Force:
    battalias = []
    for battalia in force.battalias:
        units = tuple(entry._replace(colours=None) for entry in battalia.units)
        battalias.append(battalia._replace(units=units))
    return replace(force, battalias=tuple(battalias))


class Foresight:
    def __init__(self, before: Muster) -> None:
        self._before = before
        self._excesses = _excesses(before.errors)
        # Colours break no limit, and finding them would be most of the work.
        self._force = _without_colours(before.force)

    def errors_from(self, edit: Edit) -> list[Problem]:
        """The errors that the edit would bring about, or make worse."""
        force = edited(self._force, self._before.army, edit)
        errors = remuster(self._before, force).errors
        worse = _excesses(errors) - self._excesses
        return [error for error in errors if _fault(error) in worse]
