"""Where an entry's army list comes from, and the list given for an entry that names none."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..files.forces.force_file import army_of, heading_of
from ..files.lists.library import is_path
from ..files.sources import ANYWHERE, NO_FILES, Disk, Source
from ..model.army import Army
from ..model.force import Force
from ..model.problems import Problem, UserError

if TYPE_CHECKING:
    from ..files.events.event_file import Event

# A list by its reference and its variant.
LoadArmy = Callable[[str, str | None], Army]


class ArmySource(NamedTuple):
    file: str  # the entry's
    source: Source = NO_FILES
    event: "Event | None" = None
    given: str | None = None  # by whoever asks, who may name any file
    load_army: LoadArmy | None = None  # in place of the source
    overrules: bool = False  # the given list counts, though a typed list names another

    @property
    def given_reference(self) -> str | None:
        """The given list as the entry would name it: a path starts from the entry's folder."""
        if self.given and is_path(self.given) and isinstance(self.source, Disk):
            return Path(os.path.relpath(self.given, Path(self.file).parent)).as_posix()
        return self.given

    @property
    def admitted(self) -> tuple[str, ...]:
        return tuple(self.event.allowed) if self.event else ()

    def army_for(self, force: Force) -> Army:
        if self.event:
            return self.event.army_for(force)
        if self.load_army:
            return self.load_army(force.army, force.variant)
        if force.army == self.given_reference and isinstance(self.source, Disk):
            return army_of(force, ANYWHERE)
        return army_of(force, self.source)

    def load(self, reference: str, variant: str | None = None) -> Army:
        return self.army_for(Force(reference, (), variant=variant, file=self.file))

    def refuse_another_than_given(self, force: Force) -> None:
        given = self.given_reference
        if not given:
            return
        named = self.army_for(replace(force, variant=None))
        wanted = self.load(given)
        if (named.id, named.own_file) != (wanted.id, wanted.own_file):
            finding = f"This force is of {force.army}, not {self.given}."
            remedy = "Name a list only for a force that names none."
            problem = Problem("other-army", finding, remedy, subject=force.army)
            raise UserError(heading_of(force).placed(problem, "army"))
