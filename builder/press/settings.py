"""The choices that a player has about a print."""

from dataclasses import dataclass
from enum import StrEnum

PARTS = ("roster", "cards")


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"

    @property
    def millimetres(self) -> tuple[float, float]:
        return (210, 297) if self is Paper.A4 else (215.9, 279.4)


@dataclass(frozen=True)
class Settings:
    parts: tuple[str, ...] = ()  # none means the usual pack
    paper: Paper = Paper.A4
