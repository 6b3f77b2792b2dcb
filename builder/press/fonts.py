"""The typefaces, which come as packages so that no print depends on a system's fonts."""

from pathlib import Path
from typing import NamedTuple

from ..files.disk.bundled import folder


class Typeface(NamedTuple):
    family: str  # its name in the style sheets
    weight: int
    style: str
    package: str
    file: str

    @property
    def path(self) -> Path:
        # fontpkg's own search reads every installed package's details, which is slow.
        return folder(self.package) / "files" / self.file

    @property
    def address(self) -> str:
        """How a page that is to become a PDF asks for it."""
        return f"font:{self.file}"


TEXT = Typeface("Battalia Text", 400, "normal", "fontpkg_alegreya_sans", "AlegreyaSans-Regular.ttf")
BOLD = Typeface("Battalia Text", 700, "normal", "fontpkg_alegreya_sans", "AlegreyaSans-Bold.ttf")
TITLE = Typeface("Battalia Title", 700, "normal", "fontpkg_crimson_text", "CrimsonText-Bold.ttf")
ITALIC = Typeface("Battalia Title", 400, "italic", "fontpkg_crimson_text", "CrimsonText-Italic.ttf")
FACES = (TEXT, BOLD, TITLE, ITALIC)

# The title faces have no Greek or Cyrillic, so the style sheets name the text face after them.
FALLBACKS = {TITLE: BOLD, ITALIC: TEXT}
