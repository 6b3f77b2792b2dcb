"""A tournament as the browser keeps it: the same files that the command line is given."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from ...files.events.event_file import Event, event_in
from ...model.names import slug
from ..carried import Files, contents_sent, encoded, joined, refuse_too_many, sent_json
from ..events import EVENT_FOLDER, OfferedEvent

TOURNAMENT = "tournament"  # of a draft: the event's text
ORGANISE = "organise"  # the action that begins one
EVENT_NAME = "The event"  # what its problems give as their file
ENTRIES = "entries/"
GAMES = "games.csv"
MOST_TOURNAMENT_FILES = 300

_CACHED = 4


@lru_cache(maxsize=_CACHED)
def _event(text: str, lists: Files) -> Event:
    return event_in(text, EVENT_NAME, lists)


def _from_the_event(path: str) -> str:
    """The path of a file that a force keeps for its event."""
    if path.startswith(f"{EVENT_FOLDER}/"):
        return path.removeprefix(f"{EVENT_FOLDER}/")
    return joined("..", path)


@dataclass(frozen=True)
class Tournament:
    text: str  # of the event's file
    files: Mapping[str, bytes] = field(default_factory=dict)  # by their paths from the event

    def __post_init__(self) -> None:
        refuse_too_many([len(content) for content in self.files.values()], MOST_TOURNAMENT_FILES)

    @classmethod
    def in_form(cls, form: Mapping[str, str]) -> "Tournament":
        return cls(form[TOURNAMENT], contents_sent(sent_json(form.get("files"), dict)))

    @classmethod
    def sent(cls, draft: Mapping[str, Any]) -> "Tournament":
        return cls(str(draft[TOURNAMENT]), contents_sent(draft.get("files", {})))

    @classmethod
    def of(cls, event: OfferedEvent) -> "Tournament":
        lists = {_from_the_event(path): text for path, text in event.files.contents.items()}
        return cls(event.text, lists)

    @cached_property
    def lists(self) -> Files:
        """The event's own lists, and the files that they name."""
        others = (path for path in self.files if path != GAMES and not path.startswith(ENTRIES))
        return Files({path: self.files[path] for path in others})

    @property
    def event(self) -> Event:
        return _event(self.text, self.lists)

    @property
    def for_players(self) -> OfferedEvent:
        """With its lists where a force keeps them, and nothing of any entrant's."""
        lists = {joined(EVENT_FOLDER, path): text for path, text in self.lists.contents.items()}
        return OfferedEvent(self.text, Files(lists))

    @property
    def entries(self) -> dict[str, bytes]:
        """By their paths within the entries' folder."""
        paths = sorted(path for path in self.files if path.startswith(ENTRIES))
        return {path.removeprefix(ENTRIES): self.files[path] for path in paths}

    @property
    def games(self) -> bytes:
        return self.files.get(GAMES, b"")

    @property
    def stem(self) -> str:
        return slug(self.event.name) or "event"

    def adding(self, files: Mapping[str, bytes]) -> "Tournament":
        return replace(self, files={**self.files, **files})

    def without(self, paths: Iterable[str]) -> "Tournament":
        gone = set(paths)
        return replace(
            self, files={path: self.files[path] for path in self.files if path not in gone}
        )

    def with_games(self, games: bytes) -> "Tournament":
        return self.adding({GAMES: games}) if games else self.without([GAMES])

    def answer(self, sent: "Tournament | None" = None) -> dict[str, object]:
        """For the browser to keep. It has its files already, unless they have changed."""
        answer: dict[str, object] = {
            TOURNAMENT: self.text,
            "name": self.event.name,
            "file": self.stem,
        }
        if sent is None or sent.files != self.files:
            answer["files"] = encoded(self.files)
        return answer


class Change(NamedTuple):
    tournament: Tournament
    what: str = ""  # as Undo will call it
    notices: tuple[str, ...] = ()
    failed: bool = False  # what was typed is refused, and the change follows from that
