"""The choices that a player has about a print."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from ..model.units import Unit

PARTS = ("roster", "cards")


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"

    @property
    def millimetres(self) -> tuple[float, float]:
        return (210, 297) if self is Paper.A4 else (215.9, 279.4)


class Settings(NamedTuple):
    parts: tuple[str, ...] = ()  # none means the usual pack
    paper: Paper = Paper.A4
    owned: Mapping[Unit, int] | None = None
