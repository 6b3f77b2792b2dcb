"""How well a unit is protected, and so how hard it is to hit."""

from enum import IntEnum

from .tables import figure


class Protection(IntEnum):
    OPEN = 0
    DEFENDED = 1
    FORTIFIED = 2

    @property
    def id(self) -> str:
        """Its row in the reference sheet's tables."""
        return self.name.lower()

    @property
    def to_hit(self) -> int:
        return figure("to-hit", self.id)

    def lowered(self) -> "Protection":
        return Protection(max(self - 1, Protection.OPEN))
