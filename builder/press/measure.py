"""How much room text needs, from the fonts' own widths.

So one layout is enough, and Pango is not needed. Type sizes are in points, and other lengths in
millimetres unless they are called ems.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from .fonts import BOLD, FALLBACKS, TEXT, Typeface

MM_A_POINT = 25.4 / 72
SMALLEST_SIZE = 6.0
LEADING = 1.15

_SIZE_STEP = 0.5
# A letter's width is taken to the nearest of this many parts of an em.
_PARTS_OF_AN_EM = 200
# Kerning and hinting differ a little between renderers.
_ALLOWANCE = 1.03
# The prints use lining figures, which are wider than the fonts' usual ones.
_DIGIT_EMS = 0.52
# A letter that none of our faces has comes from a system font of unknown width.
_UNKNOWN_LETTER_EMS = 1.3


class Fitted(NamedTuple):
    text: str
    size: float
    lines: int

    @property
    def height(self) -> float:
        return self.lines * line_height(self.size)


@cache
def _widths(face: Typeface) -> dict[int, float]:
    """The width in ems of every letter that the face has, by its code point."""
    from fontTools.ttLib import TTFont

    with TTFont(face.path, lazy=True) as font:
        units_an_em = font["head"].unitsPerEm
        metrics = font["hmtx"]
        widths = {}
        for code_point, glyph in font.getBestCmap().items():
            advance, _ = metrics[glyph]
            parts = int(advance * _PARTS_OF_AN_EM / units_an_em + 0.5)
            widths[code_point] = parts / _PARTS_OF_AN_EM
    return widths


@lru_cache(maxsize=4096)
def _letter_ems(face: Typeface, letter: str) -> float:
    ems = _widths(face).get(ord(letter))
    if ems is None:
        if face in FALLBACKS:
            return _letter_ems(FALLBACKS[face], letter)
        return _UNKNOWN_LETTER_EMS
    if letter.isdigit():
        return max(ems, _DIGIT_EMS)
    return ems


@lru_cache(maxsize=16384)
def _ems(face: Typeface, word: str) -> float:
    return sum(_letter_ems(face, letter) for letter in word) * _ALLOWANCE


def _words_on_lines(
    runs: Iterable[tuple[Typeface, str]], size: float, width: float
) -> Iterator[int]:
    """How many words stand on each line. A word wider than a line adds lines that count none."""
    room = width / (size * MM_A_POINT)
    used = 0.0
    words = 0
    for face, text in runs:
        space = _ems(face, " ")
        for word in text.split():
            ems = _ems(face, word)
            if words and used + ems > room:
                yield words
                used = 0
                words = 0
            while ems > room:
                yield 0
                # The line may break as much as one wide letter short of its end.
                ems -= room - _UNKNOWN_LETTER_EMS
            used = used + ems + space
            words += 1
    if words:
        yield words


def line_count(text: str, face: Typeface, size: float, width: float) -> int:
    return len(list(_words_on_lines([(face, text)], size, width)))


def line_height(size: float) -> float:
    return size * LEADING * MM_A_POINT


def sizes(largest: float) -> list[float]:
    """Type sizes from this one down to the smallest that is still legible."""
    steps = int((largest - SMALLEST_SIZE) / _SIZE_STEP)
    return [largest - step * _SIZE_STEP for step in range(steps + 1)]


def fitted(text: str, face: Typeface, largest: float, width: float, height: float) -> Fitted:
    """The text at the largest size that fits, or else at the smallest, however tall that is."""
    for size in sizes(largest):
        attempt = Fitted(text, size, line_count(text, face, size, width))
        if attempt.height <= height:
            break
    return attempt


def one_line_size(text: str, face: Typeface, largest: float, width: float) -> float:
    for size in sizes(largest):
        if _ems(face, text) * size * MM_A_POINT <= width:
            return size
    return SMALLEST_SIZE


@lru_cache(maxsize=4096)
def paragraph_lines(lead: str, text: str, size: float, width: float) -> tuple[int, ...]:
    """The words on each line of a paragraph that opens with a bold lead, if it has one."""
    runs = [(TEXT, text)]
    if lead:
        runs.insert(0, (BOLD, f"{lead}."))
    return tuple(_words_on_lines(runs, size, width))


def text_height(text: str, size: float, width: float, lead: str = "") -> float:
    return len(paragraph_lines(lead, text, size, width)) * line_height(size)


def text_width(text: str, face: Typeface, size: float) -> float:
    return _ems(face, text) * size * MM_A_POINT


@lru_cache(maxsize=256)
def shortened(text: str, face: Typeface, size: float, width: float) -> str:
    """As much of it as fits on one line."""
    if text_width(text, face, size) <= width:
        return text
    while text and text_width(f"{text}…", face, size) > width:
        text = text[:-1]
    return f"{text.rstrip()}…"
