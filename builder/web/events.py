"""The events that the page offers, and where a force keeps its own."""

from functools import cache, lru_cache
from typing import NamedTuple

from ..files.disk.bundled import lists_folder
from ..files.events.event_file import Event, event_in
from .carried import NONE, Files

OWN_EVENT = "own"  # stands for the player's own event among the offered ones' names
# Its own lists lie apart from the force's, which may have the same names.
EVENT_FOLDER = "event"
EVENT_FILE = f"{EVENT_FOLDER}/The event"

_CACHED = 16


@lru_cache(maxsize=_CACHED)
def event_from(text: str, files: Files = NONE) -> Event:
    return event_in(text, EVENT_FILE, files)


class OfferedEvent(NamedTuple):
    text: str
    files: Files = NONE  # its own lists, where a force keeps them

    @property
    def terms(self) -> Event:
        return event_from(self.text, self.files)


NO_EVENT = OfferedEvent("")


@cache
def example_events() -> dict[str, OfferedEvent]:
    """By name."""
    paths = sorted(lists_folder().glob("*/examples/events/*.yaml"))
    events = [OfferedEvent(path.read_text(encoding="utf-8")) for path in paths]
    return {event.terms.name: event for event in events}
