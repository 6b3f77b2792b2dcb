"""The badge on a card or a label: a unit's tag, or else its battalia's numeral."""

from typing import NamedTuple

from .card import Card
from .fonts import TITLE
from .inks import badge
from .liveries import Side
from .measure import one_line_size, text_width

BADGE_WIDTH = 8  # millimetres
_ROOM = BADGE_WIDTH - 0.4
_SMALLEST_SPAN = 6.5
_LARGEST_SIZE = 10


class CardBadge(NamedTuple):
    ink: int
    text: str
    size: float


def card_badge(card: Card, side: Side) -> CardBadge:
    ink, numeral = badge(card.band.position, side)
    text = card.tag or card.band.sign or numeral
    # The rows have the tags in full.
    if card.rows and (not card.tag or text_width(text, TITLE, _SMALLEST_SPAN) > _ROOM):
        text = f"{numeral} ×{len(card.rows)}"
    return CardBadge(ink, text, one_line_size(text, TITLE, _LARGEST_SIZE, _ROOM))
