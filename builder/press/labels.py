"""Strips for movement trays. Lengths are in millimetres."""

from typing import NamedTuple

from .cards import Card
from .fonts import TEXT, TITLE
from .measure import Fitted, fitted, one_line_size

# The narrowest frontage of a standard unit of horse, so that a strip fits any tray.
WIDTH, HEIGHT, BADGE, NAME_HEIGHT = 75, 12, 9, 7.4
ROOM = WIDTH - BADGE - 1.5


class Label(NamedTuple):
    position: int
    name: Fitted
    stats: str
    stats_size: float


def label(card: Card) -> Label:
    _, _, options = card.kind.partition(" · ")
    unit = f"{card.title} ({options.replace(' · ', ', ')})" if options else card.title
    # The fullest name that there is room for.
    names = (
        f"{card.subtitle}: {unit}" if card.subtitle else unit,
        card.subtitle or unit,
        unit,
        card.title,
    )
    fits = [fitted(name, TITLE, 11, ROOM, NAME_HEIGHT) for name in names]
    name = next((each for each in fits if each.height <= NAME_HEIGHT), fits[-1])
    stats = " · ".join(f"{heading} {value}" for heading, value in card.stats)
    return Label(card.band.position, name, stats, one_line_size(stats, TEXT, 8, ROOM))
