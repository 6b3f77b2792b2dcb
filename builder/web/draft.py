"""The force that the browser holds. It is the text of a force file, so opening and downloading lose nothing."""

from dataclasses import replace
from functools import cached_property
from itertools import count

from ..files.forces.force_file import force_in
from ..files.forces.force_text import force_text
from ..files.text.comments import notes_in
from ..model.army import Army
from ..model.force import Entry, Force
from ..model.problems import Problem
from ..muster import Fielded, Muster, MusteredBattalia, muster
from .offered_lists import OfferedLists, event_in


def _read(text: str) -> Force:
    return force_in(text.encode(), "The force")


def _line_for_each(force: Force) -> Force:
    """With a line of its own for each thing in it, so that a problem's line says what to show it beside."""
    lines = count(1)
    battalias = (
        each._replace(
            line=next(lines),
            commander=each.commander._replace(line=next(lines)),
            units=tuple(entry._replace(line=next(lines)) for entry in each.units),
        )
        for each in force.battalias
    )
    general = force.general._replace(line=next(lines))
    advice = tuple(replace(problem, line=None) for problem in force.advice)
    return replace(force, general=general, battalias=tuple(battalias), lines={}, advice=advice)


class Draft:
    def __init__(self, text: str, event: str, offered: OfferedLists) -> None:
        self.text, self.event, self.offered = text, event, offered
        self.force = _read(text)

    @cached_property
    def army(self) -> Army:
        if self.event:
            return event_in(self.event).army_for(self.force)
        return self.offered.army(self.force.army, self.force.variant)

    @cached_property
    def muster(self) -> Muster:
        """For showing. Its lines are not those of the text."""
        return muster(_line_for_each(self.force), self.army)

    def problems_at(self, line: int | None) -> list[Problem]:
        return [each for each in self.muster.problems if each.line == line]

    def rewritten(self, force: Force) -> "Draft":
        return Draft(
            force_text(force, notes=notes_in(self.text.encode())), self.event, self.offered
        )


def rows_of(battalia: MusteredBattalia) -> list[tuple[Entry, Fielded | None]]:
    """Each entry as written, with what it fields unless its name is not known."""
    fielded = {id(each.entry): each for each in battalia.units}
    return [(entry, fielded.get(id(entry))) for entry in battalia.written.units]
