"""What the parts that turn their own pages all measure. Lengths are in CSS pixels."""

from .fonts import ITALIC, TEXT, TITLE, Typeface
from .measure import line_count
from .paper import Paper, Size
from .views import Masthead

PIXELS_A_MM = 96 / 25.4

# As base.css sets them.
_PIXELS_A_POINT = 96 / 72
_TEXT_SIZE = 9.5
_SUBTITLE_SIZE = 12
_SUBTITLE_LINE = 19
_TITLE_LEADING = 1.05
_MASTHEAD = 38  # without its title and subtitle
_RUNNING_SIZE = 11
_RUNNING_LINE = 17
_RUNNING_HEAD = 9  # without its words


def page_in_pixels(paper: Paper) -> Size:
    return Size(*(length * PIXELS_A_MM for length in paper.printable))


def lines_of(text: str, width: float, size: float = _TEXT_SIZE, face: Typeface = TEXT) -> int:
    return line_count(text, face, size, width / PIXELS_A_MM)


def masthead_height(masthead: Masthead, width: float) -> float:
    title_lines = lines_of(masthead.title, width, masthead.size, TITLE)
    subtitle_lines = lines_of(masthead.subtitle, width, _SUBTITLE_SIZE, ITALIC)
    title = title_lines * masthead.size * _PIXELS_A_POINT * _TITLE_LEADING
    return _MASTHEAD + title + subtitle_lines * _SUBTITLE_LINE


def running_head_height(words: str, width: float) -> float:
    return _RUNNING_HEAD + lines_of(words, width, _RUNNING_SIZE, TITLE) * _RUNNING_LINE
