"""A motto as outlines, which need no font to show; or as text, which is much quicker to print."""

import textwrap
import unicodedata
from collections.abc import Iterator
from functools import cache
from html import escape
from typing import Any, NamedTuple

from .paths import Box, element

_FAMILIES = ("Crimson Text", "Alegreya Sans")
_EM = 200  # Whole numbers at this size are exact enough to print, and short.
_LEADING = 0.98
_MIDLINE = 0.28
_LARGEST_SIZE = 19
_LONGEST_UNBROKEN_WORD = 24
# In choosing two runs of words to join, the first's length counts this many times the second's.
_FIRST_RUN_WEIGHT = 8


class _Font(NamedTuple):
    glyph_names: dict[int, str]  # by code point
    shapes: Any
    scale: float


class _Glyph(NamedTuple):
    letter: str  # the nearest that the fonts have
    shape: Any
    scale: float

    @property
    def advance(self) -> float:
        return float(self.shape.width * self.scale)


class _Line(NamedTuple):
    text: str
    left: float
    baseline: float


@cache
def _font(family: str) -> _Font:
    import fontpkg
    from fontTools.ttLib import TTFont

    font = TTFont(fontpkg.path(family, weight="bold"))
    return _Font(font.getBestCmap(), font.getGlyphSet(), _EM / font["head"].unitsPerEm)


@cache
def _glyph(letter: str) -> _Glyph:
    unaccented = unicodedata.normalize("NFKD", letter)[0]
    for candidate in (letter, unaccented):
        for family in _FAMILIES:
            font = _font(family)
            if name := font.glyph_names.get(ord(candidate)):
                return _Glyph(candidate, font.shapes[name], font.scale)
    return _glyph("?")


def _width(line: str) -> float:
    return sum(_glyph(letter).advance for letter in line)


def _size(lines: list[str], box: Box) -> float:
    widest = max(1, *map(_width, lines))
    return min(_LARGEST_SIZE, box.width * _EM / widest, box.height / (len(lines) * _LEADING))


def _wrapped(text: str, box: Box) -> list[str]:
    """The line breaks that allow the largest letters; of those, the fewest and most even."""
    longest_word = max(len(word) for word in text.split())
    narrowest = min(longest_word, _LONGEST_UNBROKEN_WORD)
    choices = (textwrap.wrap(text, columns) for columns in range(narrowest, len(text) + 1))
    return max(choices, key=lambda lines: (_size(lines, box), -len(lines)))


def _centred(lines: list[str]) -> Iterator[_Line]:
    for row, text in enumerate(lines):
        rows_below_middle = row - (len(lines) - 1) / 2
        yield _Line(text, -_width(text) / 2, _EM * (rows_below_middle * _LEADING + _MIDLINE))


def _text(line: _Line, family: str) -> str:
    letters = "".join(_glyph(letter).letter for letter in line.text)
    return element(
        "text",
        escape(letters),
        y=line.baseline,
        font_family=family,
        font_weight="bold",
        font_size=str(_EM),
        text_anchor="middle",
    )


def _outline(line: _Line) -> str:
    from fontTools.pens.svgPathPen import SVGPathPen
    from fontTools.pens.transformPen import TransformPen

    path = ""
    x = line.left
    for glyph in map(_glyph, line.text):
        pen = SVGPathPen(glyph.shape.glyphSet, ntos=lambda value: str(round(value)))
        glyph.shape.draw(TransformPen(pen, (glyph.scale, 0, 0, -glyph.scale, x, line.baseline)))
        path += pen.getCommands()
        x += glyph.advance
    return path


def _drawn(lines: list[str], family: str) -> str:
    if family:
        return "".join(_text(line, family) for line in _centred(lines))
    return element("path", d="".join(_outline(line) for line in _centred(lines)))


def _shared(words: list[str], boxes: int) -> list[str]:
    """The words in even runs, with short ones such as "for" kept beside the next."""
    runs = list(words)

    def cost_of_joining(first: int) -> int:
        return _FIRST_RUN_WEIGHT * len(runs[first]) + len(runs[first + 1])

    while len(runs) > boxes:
        first = min(range(len(runs) - 1), key=cost_of_joining)
        second_run = runs.pop(first + 1)
        runs[first] += f" {second_run}"
    return runs


def lettered(motto: str, boxes: list[Box], ink: str, family: str = "") -> str:
    """The motto across the boxes, in one size. `family` names fonts that the document has."""
    runs = _shared(unicodedata.normalize("NFC", motto).split(), len(boxes))
    blocks = [(_wrapped(run, box), box) for run, box in zip(runs, boxes, strict=False)]
    scale = min((_size(lines, box) for lines, box in blocks), default=0) / _EM
    groups = ""
    for lines, box in blocks:
        transform = f"translate({box.x:g} {box.y:g}) scale({scale:.4f})"
        groups += element("g", _drawn(lines, family), fill=ink, transform=transform)
    return groups
