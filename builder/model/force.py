"""A force as its player wrote it. Names are not yet matched to the army list."""

from dataclasses import dataclass, field
from typing import NamedTuple

from .problems import Problem
from .reading import Reading


class Entry(NamedTuple):
    unit: str
    number: int = 1
    options: tuple[str, ...] = ()
    name: str | None = None
    colours: str | None = None
    line: int | None = None


class Appointment(NamedTuple):
    """Who holds a post. With neither persona nor type, it is the list's own man."""

    name: str | None = None
    persona: str | None = None
    type: str | None = None
    rating: int | None = None
    # Written as one bare word or name: `general`, a persona, a type, or just a name.
    word: str | None = None
    line: int | None = None


class Battalia(NamedTuple):
    name: str | None = None
    commander: Appointment = Appointment()
    options: tuple[str, ...] = ()
    units: tuple[Entry, ...] = ()
    line: int | None = None


class Unread(NamedTuple):
    """A line of a typed list that may be troops, and could not be placed."""

    line: int
    text: str


@dataclass(frozen=True)
class Force:
    """What a player has chosen from a list, before it is priced and checked."""

    army: str
    battalias: tuple[Battalia, ...]
    name: str | None = None
    variant: str | None = None
    player: str | None = None
    points: int | None = None
    break_at: int | None = None
    scenario: bool = False
    general: Appointment = field(default_factory=Appointment)
    colours: tuple[str, ...] = ()  # the player's own files of them
    file: str | None = None
    lines: dict[str, int] = field(default_factory=dict, compare=False)  # of its top-level keys
    advice: tuple[Problem, ...] = field(default=(), compare=False)  # on how its file is written
    # The text that it was read from, whose comments a rewrite keeps.
    content: bytes = field(default=b"", compare=False, repr=False)
    unread: tuple[Unread, ...] = field(default=(), compare=False)  # each is an error in `advice`
    # Only of a list typed freehand.
    reading: Reading | None = field(default=None, compare=False, repr=False)
