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
    # Where the doubt is about a unit: an answer's text before and after the unit's name.
    around: tuple[str, str] | None = None


class Priced(StrEnum):
    """What a written price is for."""

    UNITS = "units"  # all of an entry's, or one of them
    ONE_UNIT = "one unit"
    COMMANDER = "commander"
    GENERAL = "general"
    BATTALIA = "battalia"
    FORCE = "force"


class WrittenPrice(NamedTuple):
    line: int
    points: tuple[int, ...]  # several, where options are priced apart
    of: Priced
    # Places in the force, from 0.
    battalia: int = 0
    entry: int = 0


class Reading(NamedTuple):
    lines: tuple[ReadLine, ...]  # all but the blank ones
    prices: tuple[WrittenPrice, ...] = ()

    @property
    def unread(self) -> tuple[ReadLine, ...]:
        return tuple(line for line in self.lines if line.state == LineState.UNREAD)
