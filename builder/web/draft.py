"""The force that the browser holds: a force file's text, so opening and saving lose nothing."""

from copy import copy
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import count

from ..editing.edits import Edit, edited
from ..files.forces.force_file import force_in
from ..files.forces.force_text import force_text
from ..files.lists.library import is_path
from ..files.text.comments import comments_in
from ..loading import muster_force
from ..model.army import Army
from ..model.force import Force
from ..model.problems import Problem
from ..muster import Muster
from .events import event_from
from .keys import Keys, Members, identified, keys_in, members_in, with_keys
from .offered_lists import OfferedLists
from .solved import Solved

DRAFT_FILE = "The force"  # what its problems give as their file


@lru_cache(maxsize=4)
def force_written(text: str) -> Force:
    """Kept, since a request brings the text that the last one wrote."""
    return force_in(text.encode(), DRAFT_FILE)


def _on_separate_lines(force: Force) -> Force:
    """With a line for each thing in it, so that a problem's line says what to show it beside."""
    lines = count(1)
    general = force.general._replace(line=next(lines))
    battalias = []
    for battalia in force.battalias:
        line = next(lines)
        commander = battalia.commander._replace(line=next(lines))
        units = tuple(entry._replace(line=next(lines)) for entry in battalia.units)
        battalias.append(battalia._replace(line=line, commander=commander, units=units))
    return replace(
        force,
        general=general,
        battalias=tuple(battalias),
        generals=tuple(further._replace(line=next(lines)) for further in force.generals),
        rules=tuple(rule._replace(line=next(lines)) for rule in force.rules),
        weapons=tuple(weapon._replace(line=next(lines)) for weapon in force.weapons),
        lines={},
        advice=tuple(replace(problem, line=None) for problem in force.advice),
    )


def lists_named(force: Force) -> list[str]:
    allies = [battalia.army for battalia in force.battalias]
    allies += [appointment.army for appointment in force.appointments]
    return [force.army, *filter(None, allies)]


class Draft:
    """Any file that the force or its event names is one of `offered.files`."""

    def __init__(
        self,
        text: str,
        event: str,
        offered: OfferedLists,
        keys: Keys | None = None,
        members: Members | None = None,
    ) -> None:
        self.text = text
        self.solved = Solved()
        self.event = event  # the text of its file, or nothing
        self.force = with_keys(force_written(text), keys, members)
        self.offered = offered if event else offered.supplying(lists_named(self.force))

    @cached_property
    def army(self) -> Army:
        if not self.event:
            return self.offered.army(self.force.army, self.force.variant)
        event = event_from(self.event, self.offered.files)
        if is_path(self.force.army) and not event.reference_for(self.force.army):
            # The force is shown all the same, so that its army can be changed.
            return event.refusing_own(self.offered.army(self.force.army, self.force.variant))
        return event.army_for(self.force)

    @cached_property
    def muster(self) -> Muster:
        """For showing. Its lines are not those of the text."""
        return self.mustered(_on_separate_lines(self.force))

    def mustered(self, force: Force) -> Muster:
        return muster_force(force, self.army, self.offered.files, self.offered.army)

    def problems_at(self, line: int | None) -> list[Problem]:
        return [problem for problem in self.muster.problems if problem.line == line]

    def rewritten(self, force: Force) -> "Draft":
        text = force_text(force, comments=comments_in(self.text.encode()))
        force = identified(force)
        draft = Draft(text, self.event, self.offered, keys_in(force), members_in(force))
        return draft.remembering(self.solved)

    def remembering(self, solved: Solved) -> "Draft":
        draft = copy(self)
        draft.solved = solved
        return draft

    def after(self, edit: Edit) -> "Draft":
        return self.rewritten(edited(self.force, self.army, edit, self.offered.army))
