"""A card's front and back, as the template places them. Lengths are in millimetres."""

from typing import NamedTuple

from ..model.commanders import Ability
from . import pictures
from .card import Card
from .card_badges import BADGE_WIDTH, CardBadge, card_badge
from .card_boxes import Boxes
from .card_fit import CARD, Face, Geometry
from .card_stats import StatRow, stat_row
from .flag_caveats import caveat
from .fonts import BOLD, ITALIC, TITLE
from .liveries import Owner, Side
from .measure import Fitted, fitted, one_line_size, shortened, text_width
from .pictures import Picture
from .sheets import Placed

_NOT_LEGAL = "Force not legal"
_PLATE_SIZE = 7.5
_PLATE_PADDING = 1.6
_MOST_PLATE_WIDTH = CARD.inner - 2 * _PLATE_PADDING
_SMALLEST_FULL_NAME = 7

_BACK_FLAG_SIDE = 32
_BACK_FLAG_MIDDLE = 34
_BACK_EMBLEM_HEIGHT = 30


class CardStyle(NamedTuple):
    magnified: float
    geometry: Geometry = CARD
    badge_width: float = BADGE_WIDTH


class Frame(NamedTuple):
    """The border that all of a force's cards have, with a plate at its top that names the army."""

    livery: int
    army: str
    size: float
    plate_left: float
    plate_width: float
    warning: str


class Front(NamedTuple):
    size: float
    badge: CardBadge
    band_height: float
    owner: Fitted
    owner_top: float
    owner_width: float
    price: str
    head_top: float
    head_height: float
    title: Fitted
    subtitle: Fitted
    kind: Fitted
    flag: Picture | None
    flag_caveat: str
    body_top: float
    stats: StatRow | None
    paragraphs: tuple[Ability, ...]
    tight_gap: float | None  # between its paragraphs, if not the usual one
    footnote: str
    emblem: Picture | None
    emblem_bottom: float
    boxes: Boxes | None


class Back(NamedTuple):
    badge: CardBadge
    flag: Placed[Picture] | None
    emblem: Picture  # for a card with no flag
    title: Fitted
    subtitle: Fitted


def frame(owner: Owner) -> Frame:
    """The force's list is named too, where there is room."""
    warning = f" · {_NOT_LEGAL}" if owner.not_legal else ""
    name = owner.full_name
    if text_width(name + warning, BOLD, _SMALLEST_FULL_NAME) > _MOST_PLATE_WIDTH:
        name = owner.short_name
    size = one_line_size(name + warning, BOLD, _PLATE_SIZE, _MOST_PLATE_WIDTH)
    name = shortened(name, BOLD, size, _MOST_PLATE_WIDTH - text_width(warning, BOLD, size))
    width = round(text_width(name + warning, BOLD, size) + 2 * _PLATE_PADDING, 1)
    left = round((CARD.width - width) / 2, 2)
    return Frame(owner.side.livery, name, size, left, width, warning)


def front(face: Face, side: Side, motto_fonts: str) -> Front:
    card = face.card
    flag = None
    if card.colour:
        flag = pictures.flag(card.colour, CARD.flag, motto_fonts)
    emblem = None
    if emblem_height := face.emblem_height:
        emblem = Picture(pictures.emblem(card.emblem), CARD.inner, emblem_height)
    return Front(
        size=face.size,
        badge=card_badge(card, side),
        band_height=round(face.band_height, 2),
        owner=face.band,
        owner_top=round((face.band_height - face.band.height) / 2, 2),
        owner_width=face.owner_width,
        price=card.price,
        head_top=round(face.head_top, 2),
        head_height=round(face.head_height, 2),
        title=face.title,
        subtitle=face.subtitle,
        kind=face.kind,
        flag=flag,
        flag_caveat=caveat(card.colour.regiment) if card.colour else "",
        body_top=round(face.body_top, 2),
        stats=stat_row(card.stats, CARD.inner),
        paragraphs=card.paragraphs,
        tight_gap=face.gap if face.gap < CARD.paragraph_gap else None,
        footnote=face.footnote,
        emblem=emblem,
        emblem_bottom=round(CARD.edge + face.boxes_height + CARD.emblem_gap / 2, 2),
        boxes=face.boxes,
    )


def back(card: Card, side: Side, motto_fonts: str) -> Back:
    flag = None
    if card.colour:
        picture = pictures.flag(card.colour, _BACK_FLAG_SIDE, motto_fonts)
        left = (CARD.width - picture.width) / 2
        flag = Placed(left, _BACK_FLAG_MIDDLE - picture.height / 2, picture)
    return Back(
        badge=card_badge(card, side),
        flag=flag,
        emblem=Picture(pictures.emblem(card.emblem), CARD.inner, _BACK_EMBLEM_HEIGHT),
        title=fitted(card.title, TITLE, largest=15, width=CARD.inner, height=13),
        subtitle=fitted(card.subtitle, ITALIC, largest=11, width=CARD.inner, height=9),
    )
