"""A club's own lists and event, which the build puts among the product's files."""

import json
from typing import NamedTuple

from ..files.disk.bundled import lists_folder
from ..web.carried import Files
from ..web.events import OfferedEvent
from ..web.offered_lists import OfferedLists
from ..web.own_lists import OwnList

_FILE = "club.json"


class Club(NamedTuple):
    lists: tuple[OwnList, ...] = ()
    event: OfferedEvent | None = None

    def offered(self) -> OfferedLists:
        return OfferedLists.of_a_club(self.lists, self.event)

    def files(self) -> dict[str, bytes]:
        """By their paths in the product's archive."""
        data: dict[str, object] = {
            "lists": [{**own.heading(), "files": own.files.encoded()} for own in self.lists]
        }
        if self.event:
            data["event"] = {"text": self.event.text, "files": self.event.files.encoded()}
        return {f"battalia/lists/{_FILE}": json.dumps(data).encode()}


NO_CLUB = Club()


def built_in() -> OfferedLists:
    path = lists_folder() / _FILE
    if not path.exists():
        return OfferedLists()
    data = json.loads(path.read_bytes())
    event = None
    if "event" in data:
        event = OfferedEvent(data["event"]["text"], Files.sent(data["event"]["files"]))
    return Club(tuple(map(OwnList.sent, data["lists"])), event).offered()
