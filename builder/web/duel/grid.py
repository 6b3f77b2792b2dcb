"""The form of a matrix: two sources, and a range or a fight to the finish."""

from typing import NamedTuple

from ...muster import army_in
from ...odds.asking.ask import circumstances
from ...odds.asking.combatants import distinct
from ...odds.asking.matrix import Matrix, matrix
from ...odds.common.facts import Circumstance
from ...press.heat_map import heat_map_print
from ...press.pages import Print
from ...press.paper import Paper
from ...press.settings import Settings
from .entries import Entry, Form, sent_entry, stated
from .kinds import MATRIX
from .places import source_in
from .reading import USUAL_SOURCES
from .sources import Source, Sources

_RANGE = Circumstance("range", "Shoot from so far, in place of a charge.", float, field="range")


class Grid(NamedTuple):
    sources: dict[str, Source]  # by the start of their fields' names
    entries: list[Entry]

    def print(self, sources: Sources, paper: Paper, self_contained: bool) -> Print:
        """For printing."""
        ours, theirs = (sources.subject(source) for source in self.sources.values())
        names, settings = (ours.name, theirs.name), Settings(paper=paper)
        return heat_map_print(
            self.answer(sources), names, [army_in(ours)], settings, self_contained
        )

    def answer(self, sources: Sources) -> Matrix:
        ours, theirs = (distinct(sources.subject(source)) for source in self.sources.values())
        facts = stated(self.entries)
        distance = facts.get("range")
        assert distance is None or isinstance(distance, float)
        # A volley has no finish.
        return matrix(ours, theirs, distance, to_finish="to-finish" in facts and distance is None)


def grid(sources: Sources, form: Form) -> Grid:
    known = [fact for fact in circumstances(sources.system, "melee") if fact.name == "to-finish"]
    return Grid(
        {field: source_in(form, field, sources, usual) for field, usual in USUAL_SOURCES.items()},
        [sent_entry(f"{MATRIX}-{fact.name}", fact, form) for fact in (_RANGE, *known)],
    )
