"""The choices that a player has about a print."""

import re
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from ..model.units import Unit
from .figures import USUAL_HEIGHT
from .liveries import FIRST_SIDE, Side
from .paper import Paper
from .selection import Selection

PARTS = ("roster", "stats", "cards", "reference", "flags", "labels", "markers")
GAME_DAY = ("roster", "cards", "reference", "flags")

_NUMBER = re.compile(r"\d+(?:\.\d+)?")
# One distance, or a span such as 6-12".
_DISTANCE = re.compile(
    rf'(?P<amount>{_NUMBER.pattern}(?:[-–]{_NUMBER.pattern})?)(?P<measure>"|cm\b)'
)
# Its closing mark is no sign of inches, though it may follow a number.
_QUOTATION = re.compile(r'((?<!\w)["“][^"“”\n]*["”])')
_INCHES = re.compile(r"(?<=[0-9])(?:[”″]|''| ?inch(?:es)?\b)")
_LARGE_CARD_MAGNIFIED = 1.4


def _halved(distance: re.Match[str]) -> str:
    halves = _NUMBER.sub(lambda number: f"{float(number[0]) / 2:g}", distance["amount"])
    return halves + distance["measure"]


class Scale(StrEnum):
    INCHES = "inches"
    HALF = "half"
    CENTIMETRES = "cm"

    def of(self, text: str) -> str:
        """A rule, briefing or note, with its distances at this scale. Never for a name."""
        if self is Scale.INCHES:
            return text
        pieces = _QUOTATION.split(text)
        pieces[::2] = [self._of_unquoted(piece) for piece in pieces[::2]]
        return "".join(pieces)

    def _of_unquoted(self, text: str) -> str:
        text = _INCHES.sub('"', text)
        if self is Scale.HALF:
            return _DISTANCE.sub(_halved, text)
        return _DISTANCE.sub(r"\g<amount>cm", text)

    @property
    def notice(self) -> str:
        if self is Scale.HALF:
            return "Distances are halved."
        if self is Scale.CENTIMETRES:
            return "Inches are read as centimetres."
        return ""


class CardSize(StrEnum):
    POKER = "poker"
    LARGE = "large"

    @property
    def magnified(self) -> float:
        return _LARGE_CARD_MAGNIFIED if self is CardSize.LARGE else 1


class Settings(NamedTuple):
    parts: tuple[str, ...] = ()  # none means the usual pack
    paper: Paper = Paper.A4
    scale: Scale = Scale.INCHES
    card_size: CardSize = CardSize.POKER
    duplex: bool = False
    figures: float = USUAL_HEIGHT  # in millimetres
    owned: Mapping[Unit, int] | None = None
    owned_in_turn: tuple[Mapping[Unit, int], ...] = ()  # the `owned` of each force in the print
    selection: Selection | None = None  # of one force. None is all of it
    sheet_a_battalia: bool = False  # each battalia's cards start a sheet
    shared_cards: bool = False  # one for like units
    side: Side = FIRST_SIDE  # of the first force in the print
    whole_stands: bool | None = None  # with the flags that no unit carries
    turns: int | None = None  # on a roster's track, if the game has a set length
    motto_fonts: str = ""  # for a PDF. A browser does not let a picture use the page's fonts
    previews_a_pdf: bool = False  # so its HTML keeps the PDF's order

    @property
    def has_whole_stands(self) -> bool:
        """Unless the player says, only a print of nothing but flags has them."""
        if self.whole_stands is None:
            return self.parts == ("flags",)
        return self.whole_stands
