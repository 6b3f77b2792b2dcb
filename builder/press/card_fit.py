"""Fitting what a card says onto it: smaller type first, then a second card. Lengths are in millimetres."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..model.commanders import Ability
from .cards import Card
from .fonts import BOLD, ITALIC, TEXT, TITLE
from .measure import SMALLEST_SIZE, Fitted, fitted, line_height, sizes, wrapped


class Geometry(NamedTuple):
    """The template takes these too, so that what is measured is what is drawn."""

    width: float = 63
    height: float = 88
    edge: float = 4.2
    badge: float = 8.5
    price: float = 11
    band: float = 5
    band_gap: float = 2.4
    stats: float = 10.5
    stats_gap: float = 1.6
    paragraph_gap: float = 0.9
    track: float = 5.6

    @property
    def inner(self) -> float:
        return self.width - 2 * self.edge


CARD = Geometry()


class Face(NamedTuple):
    """One printed card."""

    card: Card
    band: Fitted
    title: Fitted
    subtitle: Fitted
    kind: Fitted
    stat_size: float
    size: float = SMALLEST_SIZE

    @property
    def band_height(self) -> float:
        return max(self.band.height, CARD.band)

    @property
    def room(self) -> float:
        head = self.band_height + CARD.band_gap + self.title.height + self.subtitle.height + self.kind.height
        stats = CARD.stats + CARD.stats_gap if self.card.stats else 0
        tracks = CARD.track + 1 if self.card.tracks else 0
        return CARD.height - 2 * CARD.edge - head - CARD.stats_gap - stats - tracks


def _headed(card: Card) -> Face:
    cell = CARD.inner / max(len(card.stats), 1) - 0.8
    return Face(
        card,
        band=fitted(card.band.name, BOLD, 8, CARD.inner - CARD.badge - CARD.price, CARD.band),
        title=fitted(card.title, TITLE, 14, CARD.inner, 9 if len(card.title) > 28 else 6),
        subtitle=fitted(card.subtitle, ITALIC, 10, CARD.inner, 7),
        kind=fitted(card.kind, TEXT, 8, CARD.inner, 5.7),
        stat_size=min(
            (fitted(value.replace(" ", "_"), BOLD, 15, cell, 6.2).size for _, value in card.stats), default=15
        ),
    )


def _lines(paragraph: Ability, size: float) -> list[int]:
    return list(
        wrapped([(BOLD, f"{paragraph.name}." if paragraph.name else ""), (TEXT, paragraph.summary)], size, CARD.inner)
    )


def _height(paragraphs: Sequence[Ability], size: float) -> float:
    return sum(len(_lines(each, size)) * line_height(size) + CARD.paragraph_gap for each in paragraphs)


def _split(paragraphs: Sequence[Ability], room: float) -> tuple[list[Ability], list[Ability]]:
    """The paragraphs that fit at the smallest size, and the rest. Only one that fills a card alone is cut."""
    fitting = max(n for n in range(len(paragraphs)) if not n or _height(paragraphs[:n], SMALLEST_SIZE) <= room)
    if fitting:
        return list(paragraphs[:fitting]), list(paragraphs[fitting:])
    name, summary = paragraphs[0]
    lines = _lines(paragraphs[0], SMALLEST_SIZE)[: int((room - CARD.paragraph_gap) / line_height(SMALLEST_SIZE))]
    words, cut = summary.split(), sum(lines) - len(name.split())
    if cut <= 0:  # one word is longer than a card
        words = [summary[at : at + 40] for at in range(0, len(summary), 40)]
        cut = 1
    return [Ability(name, " ".join(words[:cut]))], [Ability("", " ".join(words[cut:])), *paragraphs[1:]]


def _faces(card: Card) -> Iterator[Face]:
    while True:
        face = _headed(card)
        if size := next((each for each in sizes(8.5) if _height(card.paragraphs, each) <= face.room), None):
            yield face._replace(size=size)
            return
        here, rest = _split(card.paragraphs, face.room)
        yield face._replace(card=card._replace(paragraphs=tuple(here)))
        card = card._replace(kind="Continued", stats=(), tracks=(), paragraphs=tuple(rest))


@lru_cache(maxsize=512)
def faces(card: Card) -> tuple[Face, ...]:
    return tuple(_faces(card))
