"""Cards as they lie on the page, with their backs. Lengths are in millimetres."""

from collections.abc import Iterable
from typing import NamedTuple

from .card import Card
from .card_fit import CARD, Face, faces
from .card_views import Back, CardStyle, Frame, Front, back, frame, front
from .liveries import Owner, Side
from .settings import Settings
from .sheets import Placed, Sheet, sheets


class CardSheet(NamedTuple):
    fronts: Sheet[Front]
    backs: list[Placed[Back]]  # none unless both sides are printed


class CardSheets(NamedTuple):
    style: CardStyle
    frame: Frame
    sheets: list[CardSheet]


def _card_sheet(sheet: Sheet[Face], side: Side, settings: Settings) -> CardSheet:
    fronts = []
    backs = []
    for left, top, face in sheet.placed:
        fronts.append(Placed(left, top, front(face, side, settings.motto_fonts)))
        if settings.duplex:
            its_back = back(face.card, side, settings.motto_fonts)
            backs.append(Placed(sheet.marks.mirrored(left), top, its_back))
    return CardSheet(Sheet(fronts, sheet.marks), backs)


def card_sheets(runs: Iterable[Iterable[Card]], owner: Owner, settings: Settings) -> CardSheets:
    """Each run of cards starts a sheet."""
    magnified = settings.card_size.magnified
    laid: list[Sheet[Face]] = []
    for cards in runs:
        printed = [face for card in cards for face in faces(card)]
        laid += sheets(printed, CARD.width * magnified, CARD.height * magnified, settings.paper)
    return CardSheets(
        style=CardStyle(magnified),
        frame=frame(owner),
        sheets=[_card_sheet(sheet, owner.side, settings) for sheet in laid],
    )
