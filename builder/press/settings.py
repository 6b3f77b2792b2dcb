"""The choices that a player has about a print."""

import re
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from ..model.units import Unit

PARTS = ("roster", "stats", "cards", "reference", "flags", "labels")
GAME_DAY = ("roster", "cards", "reference", "flags")
MARGIN, FOOT_MARGIN = 13, 15  # millimetres

_DISTANCE = re.compile(r'(\d+(?:\.\d+)?)("|cm\b)')


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"

    @property
    def millimetres(self) -> tuple[float, float]:
        return (210, 297) if self is Paper.A4 else (215.9, 279.4)

    @property
    def printable(self) -> tuple[float, float]:
        width, height = self.millimetres
        return width - 2 * MARGIN, height - MARGIN - FOOT_MARGIN


class Scale(StrEnum):
    INCHES = "inches"
    HALF = "half"
    CENTIMETRES = "cm"

    def of(self, text: str) -> str:
        """The rules' own words, with their distances at this scale. Never for a player's names."""
        if self is Scale.INCHES:
            return text
        if self is Scale.HALF:
            return _DISTANCE.sub(lambda found: f"{float(found[1]) / 2:g}{found[2]}", text)
        return _DISTANCE.sub(r"\1cm", text)

    @property
    def notice(self) -> str:
        return {
            Scale.HALF: "Distances are halved.",
            Scale.CENTIMETRES: "Inches are read as centimetres.",
        }.get(self, "")


class CardSize(StrEnum):
    POKER = "poker"
    LARGE = "large"

    @property
    def magnified(self) -> float:
        return 1.4 if self is CardSize.LARGE else 1


class Figures(StrEnum):
    """The height of the miniatures, in millimetres."""

    MM_28 = "28"
    MM_15 = "15"
    MM_10 = "10"

    @property
    def millimetres_a_foot(self) -> float:
        return 304.8 / {"28": 56, "15": 100, "10": 160}[self]

    @property
    def sleeve(self) -> float:
        """The paper that goes round a wire pole."""
        return {"28": 4, "15": 3, "10": 2.4}[self]


class Settings(NamedTuple):
    parts: tuple[str, ...] = ()  # none means the usual pack
    paper: Paper = Paper.A4
    scale: Scale = Scale.INCHES
    card_size: CardSize = CardSize.POKER
    duplex: bool = False
    figures: Figures = Figures.MM_28
    owned: Mapping[Unit, int] | None = None
    motto_fonts: str = ""  # for a PDF. A browser does not let a picture use the page's fonts
