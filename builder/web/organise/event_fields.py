"""The event's keys that are typed, and how each is read."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ...model.names import printable
from ...model.problems import Problem, UserError
from ...model.tournament import Scoring
from ...muster.event_terms import USUAL_BREAK_AT
from ..typed_values import PER_CENT, POINTS, number_within, plain_number

SET = "set"  # and then the key's path, as in set/share/horse/max

_AWARD = re.compile(r"-?[0-9]{0,3}(\.[0-9]{1,2})?")
_MOST_POINTS = 100_000
_MOST_ROUNDS = 100
_MOST_COUNTED = 200


class Field(NamedTuple):
    path: tuple[str, ...]
    label: str
    read: Callable[[str], object]  # None leaves the key out
    hint: str = ""
    group: str = ""  # the heading that its label is read under

    @property
    def action(self) -> str:
        return "/".join((SET, *self.path))

    @property
    def full_label(self) -> str:
        return f"{self.group}: {self.label.lower()}" if self.group else self.label


def _words(text: str) -> str | None:
    return printable(text).strip() or None


def _name(text: str) -> str:
    if name := _words(text):
        return name
    raise UserError(Problem("no-event-name", "The event needs a name.", "Type one."))


def _paragraphs(text: str) -> str | None:
    return "\n".join(map(printable, text.strip().splitlines())) or None


def _award(text: str) -> float | None:
    typed = plain_number(text.strip().replace("½", ".5").replace("−", "-"))
    if not typed:
        return None
    if typed == "-" or not _AWARD.fullmatch(typed):
        finding = f'"{text}" will not do here.'
        raise UserError(Problem("not-a-number", finding, "Type a number, such as 3 or 0.5."))
    award = float(typed)
    return int(award) if award.is_integer() else award


def _whole(least: int, most: int, units: tuple[str, ...] = ()) -> Callable[[str], int | None]:
    return partial(number_within, least=least, most=most, units=units)


def _span(group: str, *path: str, read: Callable[[str], object]) -> tuple[Field, ...]:
    return (
        Field((*path, "min"), "At least", read, group=group),
        Field((*path, "max"), "At most", read, group=group),
    )


_COUNT = _whole(0, _MOST_COUNTED)
_SHARE = _whole(0, 100, PER_CENT)

HEADING = (
    Field(("name",), "Name", _name),
    Field(("date",), "Date", _words),
    Field(("venue",), "Venue", _words),
)
SEND_TO = Field(("send_to",), "Where, and by when, lists are handed in", _words)
ABOUT = Field(("about",), "Anything else for the announcement", _paragraphs)
FIGURES = (
    Field(("points",), "Points", _whole(1, _MOST_POINTS, POINTS), "Any"),
    Field(("rounds",), "Rounds", _whole(1, _MOST_ROUNDS), "Any"),
    Field(("break_at",), "Breaks at, %", _whole(1, 100, PER_CENT), str(USUAL_BREAK_AT)),
)
SCORING = tuple(
    Field(("scoring", result), f"A {result} scores", _award, f"{usual:g}")
    for result, usual in Scoring()._asdict().items()
)
SPANS = (
    _span("Battalias", "battalias", read=_COUNT),
    _span("Units in a battalia", "units_per_battalia", read=_COUNT),
    _span("Named commanders", "personae", read=_COUNT),
    _span("Horse, % of the points", "share", "horse", read=_SHARE),
    _span("Foot, % of the points", "share", "foot", read=_SHARE),
    _span("Ordnance, % of the points", "share", "ordnance", read=_SHARE),
)

_IN_SPANS = (field for span in SPANS for field in span)
BY_ACTION = {
    field.action: field for field in (*HEADING, SEND_TO, ABOUT, *FIGURES, *SCORING, *_IN_SPANS)
}
