"""The typefaces, which come as packages so that no print depends on a system's fonts."""

from pathlib import Path
from typing import NamedTuple


class Typeface(NamedTuple):
    family: str  # its name in the style sheets
    weight: int
    style: str
    packaged_family: str

    @property
    def path(self) -> Path:
        import fontpkg

        path: Path = fontpkg.path(self.packaged_family, weight=self.weight, style=self.style)
        return path

    @property
    def address(self) -> str:
        """How a page that is to become a PDF asks for it."""
        return f"font:{self.path.name}"


TEXT = Typeface("Battalia Text", 400, "normal", "Alegreya Sans")
BOLD = Typeface("Battalia Text", 700, "normal", "Alegreya Sans")
TITLE = Typeface("Battalia Title", 700, "normal", "Crimson Text")
ITALIC = Typeface("Battalia Title", 400, "italic", "Crimson Text")
FACES = (TEXT, BOLD, TITLE, ITALIC)

# The title faces have no Greek or Cyrillic, so the style sheets name the text face after them.
FALLBACKS = {TITLE: BOLD, ITALIC: TEXT}
