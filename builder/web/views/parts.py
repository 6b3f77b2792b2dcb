"""The pieces that several views are made of. `templates/web/parts.html` draws them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...model.colours import Colour
from ...model.problems import Problem
from ...press import pictures
from ..offered_lists import Named
from ..voice import PAGE

NOTHING = Named("", "None")

_FLAG_PIXELS = 40


class Select(NamedTuple):
    """A list to choose from."""

    label: str
    id: str
    choices: Sequence[Named]
    chosen: str | None


class TextField(NamedTuple):
    """A field that edits the force."""

    label: str
    action: str
    value: str | int | None
    hint: str = ""
    numeric: bool = False


class Button(NamedTuple):
    label: str
    action: str
    value: str = ""
    opens: str | None = None  # the panel to show afterwards: "" for none, None for no change


class Opener(NamedTuple):
    """A button that opens a panel, or closes it."""

    panel: str
    is_open: bool


class Tick(NamedTuple):
    """A box that gives an option, or takes it away."""

    action: str
    value: str
    name: str
    ticked: bool
    price: str
    about: str
    warning: str


class Pick(NamedTuple):
    """One of several things to choose by a click."""

    action: str
    value: str
    name: str
    price: str
    about: str
    warning: str
    chosen: bool | None  # None if the choice is not one that stays made
    opens: str | None = None


class Remark(NamedTuple):
    """A problem in the page's words."""

    severity: str
    text: str


class Flag(NamedTuple):
    address: str
    width: int
    height: int
    regiment: str
    conjectural: bool


def remarks(problems: Iterable[Problem]) -> list[Remark]:
    return [Remark(problem.severity, PAGE.message(problem)) for problem in problems]


def flag(colour: Colour) -> Flag:
    address, width, height = pictures.flag(colour, _FLAG_PIXELS)
    regiment = colour.regiment
    return Flag(address, round(width), round(height), regiment.name, regiment.conjectural)
