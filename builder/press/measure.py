"""How much room text needs, from the fonts' own widths, so that one layout is enough and Pango is not needed."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import ImageFont

from .fonts import BOLD, TEXT, Typeface

MM_A_POINT = 25.4 / 72
SMALLEST_SIZE = 6.0
LEADING = 1.15

_EM = 200
# Lining figures, kerning and hinting differ a little between renderers.
_MARGIN = 1.03
# A letter that the face may lack comes from a system font of unknown width.
_FOREIGN_WIDTH = 1.3


@cache
def _font(face: Typeface) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(face.path, _EM, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def _letter_ems(face: Typeface, letter: str) -> float:
    if letter > "\u017f" and not "\u2010" <= letter <= "\u2033":
        return _FOREIGN_WIDTH
    return max(_font(face).getlength(letter) / _EM, 0.52 if letter.isdigit() else 0)


@lru_cache(maxsize=16384)
def _ems(face: Typeface, word: str) -> float:
    return sum(_letter_ems(face, letter) for letter in word) * _MARGIN


def wrapped(runs: Iterable[tuple[Typeface, str]], size: float, width: float) -> Iterator[int]:
    """How many words stand on each line. A word wider than a line is followed by empty lines for the rest of it."""
    room = width / (size * MM_A_POINT)
    used, words = 0.0, 0
    for face, text in runs:
        for word in text.split():
            ems = _ems(face, word)
            if words and used + ems > room:
                yield words
                used, words = 0, 0
            while ems > room:
                yield 0
                ems -= room - _FOREIGN_WIDTH
            used, words = used + ems + _ems(face, " "), words + 1
    if words:
        yield words


def line_height(size: float) -> float:
    return size * LEADING * MM_A_POINT


class Fitted(NamedTuple):
    text: str
    size: float
    lines: int

    @property
    def height(self) -> float:
        return self.lines * line_height(self.size)


def sizes(largest: float) -> Iterator[float]:
    """Type sizes from this one down to the smallest that is still legible."""
    return (largest - step / 2 for step in range(int((largest - SMALLEST_SIZE) * 2) + 1))


def fitted(text: str, face: Typeface, largest: float, width: float, height: float) -> Fitted:
    """The text at the largest size at which it fits, or failing that at the smallest, on as many lines as it needs."""
    for size in sizes(largest):
        result = Fitted(text, size, sum(1 for _ in wrapped([(face, text)], size, width)))
        if result.height <= height:
            break
    return result


def one_line_size(text: str, face: Typeface, largest: float, width: float) -> float:
    return next(
        (size for size in sizes(largest) if _ems(face, text) * size * MM_A_POINT <= width),
        SMALLEST_SIZE,
    )


@lru_cache(maxsize=4096)
def paragraph_lines(lead: str, text: str, size: float, width: float) -> tuple[int, ...]:
    """The words on each line of a paragraph that opens with a bold lead, if it has one."""
    return tuple(wrapped([(BOLD, f"{lead}." if lead else ""), (TEXT, text)], size, width))


def text_height(text: str, size: float, width: float, lead: str = "") -> float:
    return len(paragraph_lines(lead, text, size, width)) * line_height(size)
