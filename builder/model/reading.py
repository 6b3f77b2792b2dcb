"""What was made of each line of a list that was typed freehand."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

# The text to read in place of a line, by its number. An empty one passes the line over.
Answers = Mapping[int, str]


class LineState(StrEnum):
    READ = "read"
    PUT_RIGHT = "put right"  # read, with advice on a misspelling or on what was assumed
    PASSED_OVER = "passed over"
    UNREAD = "unread"  # may be troops, and could not be placed


class Choice(NamedTuple):
    """One thing that a doubtful line may mean."""

    label: str
    answer: str


class ReadLine(NamedTuple):
    number: int
    text: str
    state: LineState
    meaning: str = ""  # what it was read as or, if it is unread, why
    choices: tuple[Choice, ...] = ()


class Priced(StrEnum):
    """What a written price is for."""

    LINE = "line"  # the units or the commander on its line
    BATTALIA = "battalia"
    HEADING = "heading"  # a battalia or its commander, whichever fits
    FORCE = "force"


class WrittenPrice(NamedTuple):
    line: int
    points: int
    of: Priced
    battalia: int | None = None  # its place in the force, from 0; None for the general


class Reading(NamedTuple):
    lines: tuple[ReadLine, ...]  # all but the blank ones
    prices: tuple[WrittenPrice, ...] = ()

    @property
    def unread(self) -> tuple[ReadLine, ...]:
        return tuple(line for line in self.lines if line.state == LineState.UNREAD)
