"""Fitting what a card says onto it: smaller type first, then a second card. Lengths are in millimetres."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..model.commanders import Ability
from .cards import Card
from .fonts import BOLD, ITALIC, TEXT, TITLE
from .measure import (
    SMALLEST_SIZE,
    Fitted,
    fitted,
    line_height,
    one_line_size,
    paragraph_lines,
    sizes,
)


class Geometry(NamedTuple):
    """The template takes these too, so that what is measured is what is drawn."""

    width: float = 63
    height: float = 88
    edge: float = 4.6
    badge: float = 8.5
    price: float = 11
    band: float = 5
    band_gap: float = 2.6
    flag: float = 11.5
    stats: float = 10.5
    stats_gap: float = 1.6
    paragraph_gap: float = 0.9
    track: float = 5.6
    smallest_emblem: float = 10
    largest_emblem: float = 24

    @property
    def inner(self) -> float:
        return self.width - 2 * self.edge


CARD = Geometry()
LARGEST_SIZE, COMFORTABLE_SIZE, STAT_SIZE = 8.5, 8, 14


class Face(NamedTuple):
    """One printed card."""

    card: Card
    band: Fitted
    title: Fitted
    subtitle: Fitted
    kind: Fitted
    stat_sizes: tuple[float, ...]
    size: float = SMALLEST_SIZE

    @property
    def band_height(self) -> float:
        return max(self.band.height, CARD.band)

    @property
    def head_height(self) -> float:
        colour = self.card.colour
        flag = (
            CARD.flag + (line_height(SMALLEST_SIZE) if colour.regiment.conjectural else 0)
            if colour
            else 0
        )
        return max(self.title.height + self.subtitle.height + self.kind.height, flag)

    @property
    def floor(self) -> float:
        """The height that the tracks take at the foot of the card."""
        return CARD.track + 1 if self.card.tracks else 0

    @property
    def room(self) -> float:
        head = self.band_height + CARD.band_gap + self.head_height + CARD.stats_gap
        stats = CARD.stats + CARD.stats_gap if self.card.stats else 0
        return CARD.height - 2 * CARD.edge - head - stats - self.floor

    @property
    def emblem_height(self) -> float:
        spare = self.room - _height(self.card.paragraphs, self.size) - 1
        return round(min(spare, CARD.largest_emblem), 1) if spare >= CARD.smallest_emblem else 0


def _headed(card: Card) -> Face:
    cell = CARD.inner / max(len(card.stats), 1) - 0.6
    width = CARD.inner - (CARD.flag + 1.5 if card.colour else 0)
    title = fitted(card.title, TITLE, 14, width, 6)
    return Face(
        card,
        band=fitted(card.band.name, BOLD, 8, CARD.inner - CARD.badge - CARD.price, CARD.band),
        title=title if title.size >= 10.5 else fitted(card.title, TITLE, 11, width, 9),
        subtitle=fitted(card.subtitle, ITALIC, 10, width, 4.1 if len(card.subtitle) < 36 else 7),
        kind=fitted(card.kind, TEXT, 8, width, 5.7),
        stat_sizes=tuple(one_line_size(value, BOLD, STAT_SIZE, cell) for _, value in card.stats),
    )


def _height(paragraphs: Sequence[Ability], size: float) -> float:
    lines = sum(len(paragraph_lines(*each, size, CARD.inner)) for each in paragraphs)
    return lines * line_height(size) + len(paragraphs) * CARD.paragraph_gap


def _split(paragraphs: Sequence[Ability], room: float) -> tuple[list[Ability], list[Ability]]:
    """The paragraphs that fit at the smallest size, and the rest. Only one that fills a card alone is cut."""
    fitting = max(
        n for n in range(len(paragraphs)) if not n or _height(paragraphs[:n], SMALLEST_SIZE) <= room
    )
    if fitting:
        return list(paragraphs[:fitting]), list(paragraphs[fitting:])
    name, summary = paragraphs[0]
    # Parting any word longer than a line lets the cut fall between words.
    words = [word[at : at + 18] for word in summary.split() for at in range(0, len(word), 18)]
    lines = paragraph_lines(name, " ".join(words), SMALLEST_SIZE, CARD.inner)
    cut = max(
        sum(lines[: int((room - CARD.paragraph_gap) / line_height(SMALLEST_SIZE))])
        - len(name.split()),
        1,
    )
    return [Ability(name, " ".join(words[:cut]))], [
        Ability("", " ".join(words[cut:])),
        *paragraphs[1:],
    ]


def _with_reminders(card: Card, room: float) -> Card:
    paragraphs = card.paragraphs
    for reminder in card.reminders:
        if _height((*paragraphs, reminder), COMFORTABLE_SIZE) > room:
            break
        paragraphs += (reminder,)
    return card._replace(paragraphs=paragraphs)


def _faces(card: Card) -> Iterator[Face]:
    while True:
        face = _headed(card)
        card = _with_reminders(card, face.room)
        if size := next(
            (each for each in sizes(LARGEST_SIZE) if _height(card.paragraphs, each) <= face.room),
            None,
        ):
            yield face._replace(card=card, size=size)
            return
        here, rest = _split(card.paragraphs, face.room)
        yield face._replace(card=card._replace(paragraphs=tuple(here)))
        card = card._replace(
            kind="Continued", stats=(), tracks=(), colour=None, paragraphs=tuple(rest)
        )


@lru_cache(maxsize=512)
def faces(card: Card) -> tuple[Face, ...]:
    return tuple(_faces(card))
