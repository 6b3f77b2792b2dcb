"""The most that a typed list may hold, which keeps the longest to a few seconds."""

from ..model.force_size import MOST_BATTALIAS, MOST_UNITS
from ..model.problems import Problem

MOST_LINES = 10_000  # with words
MOST_SENTENCES = 20_000
# A commander who is listed apart from his troops has a heading of his own, as may the general.
_MOST_HEADINGS = 2 * MOST_BATTALIAS + 1
_ONE_FORCE = "Keep one force's list, and remove the rest."


class TooLargeError(Exception):
    """No UserError, which would only have the next army list tried."""

    def __init__(self, code: str, finding: str, most: int) -> None:
        super().__init__(finding)
        self.problem = Problem(code, finding, _ONE_FORCE, figures={"most": most})


def check_lines(lines: int) -> None:
    if lines > MOST_LINES:
        finding = f"It has {lines:,} lines with words; a list may have {MOST_LINES:,}."
        raise TooLargeError("too-many-lines", finding, MOST_LINES)


def check_sentences(sentences: int) -> None:
    if sentences > MOST_SENTENCES:
        finding = f"It has more than the {MOST_SENTENCES:,} sentences that a list may have."
        raise TooLargeError("too-many-sentences", finding, MOST_SENTENCES)


def check_headings(headings: int) -> None:
    if headings > _MOST_HEADINGS:
        finding = f"It has too many headings for a force of at most {MOST_BATTALIAS} battalias."
        raise TooLargeError("too-many-battalias", finding, MOST_BATTALIAS)


def check_battalias(battalias: int) -> None:
    if battalias > MOST_BATTALIAS:
        finding = f"The force has {battalias:,} battalias; it may have {MOST_BATTALIAS}."
        raise TooLargeError("too-many-battalias", finding, MOST_BATTALIAS)


def check_entries(entries: int) -> None:
    """An entry is at least one unit."""
    if entries > MOST_UNITS:
        finding = f"The force has more than the {MOST_UNITS:,} units that it may have."
        raise TooLargeError("too-many-units", finding, MOST_UNITS)
