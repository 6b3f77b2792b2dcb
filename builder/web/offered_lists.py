"""The lists and events that the page offers. No request can make it read the disk."""

import posixpath
from collections.abc import Iterable, Sequence
from copy import copy
from functools import lru_cache, partial
from itertools import count
from pathlib import Path
from typing import Self

from ..files.lists.library import (
    bundled_armies,
    bundled_army,
    file_key,
    is_path,
    under_variants,
    variants,
)
from ..model.army import Army
from .carried import NONE, Files, base_name, joined
from .choices import Named
from .events import EVENT_FOLDER, OfferedEvent, example_events
from .own_lists import OwnList, army_among, lists_among, served_list

_CACHED = 64


@lru_cache(maxsize=_CACHED)
def _bundled_variants(reference: str) -> frozenset[str]:
    return frozenset(under_variants(partial(bundled_army, reference), variants().by_id))


class OfferedLists:
    """The bundled lists, those named when the server was started, and those that a request brings.

    A force reads only its own `files`. It takes a copy of any other list that it comes to use.
    """

    def __init__(self, own_lists: Sequence[Path] = ()) -> None:
        self.files = NONE
        self._served = [served_list(path) for path in own_lists]
        self._opened: Sequence[OwnList] = ()
        self._clubs_event: OfferedEvent | None = None

    @classmethod
    def of_a_club(cls, own_lists: Sequence[OwnList], event: OfferedEvent | None) -> Self:
        offered = cls()
        offered._served = list(own_lists)
        offered._clubs_event = event
        return offered

    @property
    def usual_event(self) -> str:
        """The name of the one that the first screen starts with, or nothing."""
        return self._clubs_event.terms.name if self._clubs_event else ""

    @property
    def events(self) -> dict[str, OfferedEvent]:
        """By name. A club's takes the place of the examples."""
        if self._clubs_event:
            return {self.usual_event: self._clubs_event}
        return example_events()

    def inviting_to(self, event: OfferedEvent) -> Self:
        """An event that the player has opened is offered as a club's is."""
        offered = copy(self)
        offered._clubs_event = event
        return offered

    def event_choices(self) -> list[Named]:
        return [Named(name, name) for name in self.events]

    def as_named_by_event(self, files: Files) -> Self:
        """For finding an event's own lists among these files, by the names that it gives them."""
        return self.carrying(Files(files.contents, EVENT_FOLDER))

    def carrying(self, files: Files) -> Self:
        offered = copy(self)
        offered.files = files
        return offered

    def with_opened(self, opened: Sequence[OwnList]) -> Self:
        offered = copy(self)
        offered._opened = opened
        return offered

    @property
    def own_lists(self) -> dict[str, OwnList]:
        """By id. A list on the disk comes before a version of it that was opened some time ago."""
        return {own.id: own for own in (*self._opened, *self._served)}

    def is_opened(self, own_id: str) -> bool:
        """Whether it is on offer only because the browser keeps it."""
        return own_id in self.own_lists and all(own.id != own_id for own in self._served)

    def _served_as(self, reference: str) -> OwnList | None:
        """The one served list that a force means, if it has no copy of its own."""
        if not is_path(reference) or self.files.get(reference) is not None:
            return None
        fitting = [own for own in self._served if file_key(own.file) == file_key(reference)]
        return fitting[0] if len(fitting) == 1 else None

    def supplying(self, references: Iterable[str]) -> Self:
        """With a copy of each served list that a force names and lacks."""
        files = self.files
        for reference in references:
            if own := self._served_as(reference):
                files = files.adding(own.placed_at(reference))
        return self.carrying(files)

    def adopting(self, choice: str) -> tuple[str, Self]:
        """If the choice is an own list: what the force is to call it, and the files with a copy."""
        own = self.own_lists.get(choice)
        if own is None:
            return choice, self
        folders = (f"list-{number}" for number in count(2))
        path = own.file
        while self._would_replace(own.placed_at(path)):
            path = joined(next(folders), own.file)
            # A file that it names by `../` is the same from every such folder.
            if self.files.get(path) is None:
                break
        placed = own.placed_at(path)
        lacking = {name: placed[name] for name in placed if self.files.get(name) is None}
        return path, self.carrying(self.files.adding(lacking))

    def _would_replace(self, contents: dict[str, bytes]) -> bool:
        return any(self.files.get(name) not in (None, contents[name]) for name in contents)

    def army(self, reference: str, variant: str | None = None) -> Army:
        if not is_path(reference):
            return bundled_army(reference, variant)
        if own := self.own_lists.get(reference) or self._served_as(reference):
            return army_among(own.files, own.file, variant)
        return army_among(self.files, reference, variant)

    def variants_of(self, reference: str) -> list[Named]:
        if is_path(reference):
            covering = frozenset(under_variants(partial(self.army, reference), variants().by_id))
        else:
            covering = _bundled_variants(reference)
        return [Named(variant.id, variant.name) for variant in variants() if variant.id in covering]

    def lists_of(self, system: str) -> Sequence[Named]:
        bundled = [Named(army.id, army.name) for army in bundled_armies() if army.system == system]
        own_lists = self.own_lists
        for own in lists_among(self.files):
            path = posixpath.relpath(joined("/", own.file), joined("/", self.files.folder))
            reference = path if self.files.folder else own.file
            own_lists[own.id] = own._replace(id=reference)
        return bundled + [
            Named(own.id, f"{own.name} ({base_name(own.file)})")
            for own in own_lists.values()
            if own.system == system
        ]
