"""What a card holds."""

from typing import NamedTuple

from ..model.colours import Colour
from ..model.commanders import Ability
from ..model.units import Unit
from ..muster import MusteredBattalia
from ..systems import Track

ARMY_POSITION = 0

_MOST_BAND_LETTERS = 60


class Band(NamedTuple):
    """The strip that says whose card it is. Position 0 is the army's own."""

    position: int
    name: str
    sign: str = ""  # for its badge, if the card is not of a force


class CardStat(NamedTuple):
    heading: str
    value: str


class Row(NamedTuple):
    """One of the like units that share a card."""

    tag: str
    name: str = ""  # if they have different ones


class Card(NamedTuple):
    band: Band
    points: str
    title: str
    subtitle: str
    phrases: tuple[str, ...]  # its type, options and state
    stats: tuple[CardStat, ...]
    paragraphs: tuple[Ability, ...]
    reminders: tuple[Ability, ...]  # printed in turn, while there is room
    emblem: str
    tracks: tuple[Track, ...] = ()
    colour: Colour | None = None
    unit: Unit | None = None
    boxes_lost: int = 0  # to the casualties that it starts with
    notes: tuple[Ability, ...] = ()  # those of its paragraphs that the roster has too
    extras: tuple[Ability, ...] = ()  # those that go unsaid sooner than take a second card
    marks: tuple[str, ...] = ()  # what tells it from others of its name, for a label
    tag: str = ""  # if it is a unit of a force, or the span of several
    rows: tuple[Row, ...] = ()  # if like units share it
    estimates: str = ""  # which of its figures are the project's

    @property
    def kind(self) -> str:
        return " · ".join(self.phrases)

    @property
    def price(self) -> str:
        return f"{self.points} pts each" if self.rows else f"{self.points} pts"

    @property
    def crossed(self) -> list[int]:
        """How many boxes of each track its starting casualties fill."""
        left = self.boxes_lost
        numbers = []
        for track in self.tracks:
            number = min(left, track.boxes) if track.full else 0
            numbers.append(number)
            left -= number
        return numbers

    def with_notes(self, *notes: Ability) -> "Card":
        return self._replace(paragraphs=(*self.paragraphs, *notes), notes=notes)


def band_of(position: int, battalia: MusteredBattalia) -> Band:
    """With its player, if there is room."""
    player = battalia.written.player
    if player and len(battalia.name + player) <= _MOST_BAND_LETTERS:
        return Band(position, f"{battalia.name} · {player}")
    return Band(position, battalia.name)
