"""A motto as glyph outlines, which need no font where they are shown; or as text, which is much quicker to print."""

import textwrap
import unicodedata
from collections.abc import Iterator
from functools import cache
from html import escape
from typing import Any, NamedTuple

from ..files.disk.bundled import folder
from .paths import Box, element

_FONTS = (
    ("fontpkg_crimson_text", "CrimsonText-Bold.ttf"),
    ("fontpkg_alegreya_sans", "AlegreyaSans-Bold.ttf"),
)
_EM = 200  # Whole numbers at this size are exact enough to print, and short.
_LEADING = 0.98
_MIDLINE = 0.28


class _Glyph(NamedTuple):
    letter: str  # the nearest that the fonts have
    shape: Any
    scale: float

    @property
    def advance(self) -> float:
        return float(self.shape.width * self.scale)


@cache
def _font(package: str, file: str) -> tuple[dict[int, str], Any, float]:
    from fontTools.ttLib import TTFont

    font = TTFont(folder(package) / "files" / file)
    return font.getBestCmap(), font.getGlyphSet(), _EM / font["head"].unitsPerEm


@cache
def _glyph(letter: str) -> _Glyph:
    for each in (letter, unicodedata.normalize("NFKD", letter)[0]):
        for font in _FONTS:
            names, shapes, scale = _font(*font)
            if ord(each) in names:
                return _Glyph(each, shapes[names[ord(each)]], scale)
    return _glyph("?")


def _width(line: str) -> float:
    return sum(_glyph(letter).advance for letter in line)


def _size(lines: list[str], box: Box, largest: float) -> float:
    return min(
        largest, box.width * _EM / max(1, *map(_width, lines)), box.height / (len(lines) * _LEADING)
    )


def _wrapped(text: str, box: Box, largest: float) -> list[str]:
    """The line breaks that allow the largest letters; of those, the fewest and most even."""
    longest = min(max(map(len, text.split())), 24)
    choices = (textwrap.wrap(text, columns) for columns in range(longest, len(text) + 1))
    return max(choices, key=lambda lines: (_size(lines, box, largest), -len(lines)))


def _starts(lines: list[str]) -> Iterator[tuple[str, float, float]]:
    for row, line in enumerate(lines):
        yield line, -_width(line) / 2, _EM * ((row - (len(lines) - 1) / 2) * _LEADING + _MIDLINE)


def _text(lines: list[str], family: str) -> str:
    face = {
        "font_family": family,
        "font_weight": "bold",
        "font_size": str(_EM),
        "text_anchor": "middle",
    }
    return "".join(
        element("text", escape("".join(_glyph(letter).letter for letter in line)), y=y, **face)
        for line, _, y in _starts(lines)
    )


def _outlines(lines: list[str]) -> str:
    from fontTools.pens.svgPathPen import SVGPathPen
    from fontTools.pens.transformPen import TransformPen

    path = ""
    for line, x, y in _starts(lines):
        for glyph in map(_glyph, line):
            pen = SVGPathPen(glyph.shape.glyphSet, ntos=lambda value: str(round(value)))
            glyph.shape.draw(TransformPen(pen, (glyph.scale, 0, 0, -glyph.scale, x, y)))
            path += pen.getCommands()
            x += glyph.advance
    return element("path", d=path)


def _shared(words: list[str], boxes: int) -> list[str]:
    """The words in even runs, with short ones such as "for" kept beside the next."""
    runs = list(words)
    while len(runs) > boxes:
        at = min(range(len(runs) - 1), key=lambda n: 8 * len(runs[n]) + len(runs[n + 1]))
        runs[at : at + 2] = [" ".join(runs[at : at + 2])]
    return runs


def lettered(motto: str, boxes: list[Box], ink: str, family: str = "", largest: float = 19) -> str:
    """The motto across the boxes, in letters of one size. `family` names its fonts, where the document has them."""
    runs = _shared(unicodedata.normalize("NFC", motto).split(), len(boxes))
    blocks = [(_wrapped(run, box, largest), box) for run, box in zip(runs, boxes, strict=False)]
    scale = min((_size(lines, box, largest) for lines, box in blocks), default=0) / _EM
    return "".join(
        element(
            "g",
            _text(lines, family) if family else _outlines(lines),
            fill=ink,
            transform=f"translate({box.x:g} {box.y:g}) scale({scale:.4f})",
        )
        for lines, box in blocks
    )
