"""How much of a handout or briefing stays together at its end, so that no lines stray overleaf.

Heights are in CSS pixels, and rough.
"""

from collections.abc import Iterable, Sequence

from .heights import lines_of, page_in_pixels
from .page_turns import LEAST_SHARE
from .paper import Paper

_HEADING = 40
_LINE = 14
_ROW_PADDING = 8
_NOTE_SIZE = 8.5
_NOTE_LINE = 15
_LINES_AN_ENTRY = 2


def table_height(entries: int, options: int) -> float:
    return _HEADING + entries * (_LINES_AN_ENTRY * _LINE + _ROW_PADDING) + options * _LINE


def words_height(paragraphs: Iterable[str], paper: Paper) -> float:
    width = page_in_pixels(paper).width
    lines = sum(lines_of(words, width, _NOTE_SIZE) for words in paragraphs)
    return _HEADING + lines * _NOTE_LINE if lines else 0


def first_kept(heights: Sequence[float], paper: Paper) -> int:
    """The place of the first of those sections that stay together."""
    least = LEAST_SHARE * page_in_pixels(paper).height
    for place in reversed(range(len(heights))):
        if sum(heights[place:]) >= least:
            return place
    return 0
