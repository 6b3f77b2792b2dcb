"""An event's announcement, in the largest type that keeps it to one page.

Lengths are in millimetres.
"""

from collections.abc import Iterable
from typing import NamedTuple

from ..files.events.event_file import Event
from ..model.names import counted
from ..report.event_rules import TIE_BREAKS, break_at, rules_in_words, scoring_words
from ..report.example_entry import example_entry
from . import pictures
from .admitted_lists import Admitted, admitted
from .fonts import ITALIC, TITLE
from .measure import fitted, line_count, line_height, text_height
from .pages import Print, print_of
from .paper import Size
from .qr_codes import qr_code
from .settings import Settings
from .views import Masthead, Part, subtitle_of

_SIZES = (14, 13, 12, 11.5, 11, 10.5, 10, 9.5, 9, 8.5, 8)
_SIZE_FOR_SEVERAL_PAGES = 10
_LONGEST_LINK = 1000  # bytes. Its code is then 51 mm across

# In ems of the type, as the style sheet has them.
_TITLE_EMS = 3.4
_WHEN_EMS = 1.5

# In lines of the type, likewise.
_TITLE_LINES = 6
_FIGURES_LINES = 3.6
_HEADING_LINES = 2
_PARAGRAPH_GAP = 0.3
_EXAMPLE_PADDING = 1.2
_MOST_AIR = 2

_RULES_SHARE = 0.5  # of the width
_GUTTER = 8
_INDENT = 4
_INVITATION_GAP = 2
_FURNITURE = 26  # the rubric, the masthead's rule, the ornament, and some to spare
_GAPS = 4  # between the parts, which share any room that is left


class Figure(NamedTuple):
    number: str
    caption: str


class Invitation(NamedTuple):
    link: str
    code: pictures.Picture


class Wording(NamedTuple):
    """All that does not depend on the size of the type."""

    rubric: str
    title: str
    when_and_where: str
    figures: list[Figure]
    about: list[str]
    rules: list[str]
    scoring: list[str]
    handing_in: list[str]
    example: list[str]
    invitation: Invitation | None


class Announcement(NamedTuple):
    masthead: Masthead
    wording: Wording
    lists: Admitted
    size: float
    rules_width: float
    tailpiece: str
    has_scoring_on_the_right: bool = False
    air: float = 0


def _figures(event: Event) -> list[Figure]:
    figures = []
    if event.points:
        figures.append(Figure(f"{event.points:,}", "points"))
    if event.rounds:
        figures.append(Figure(str(event.rounds), "round" if event.rounds == 1 else "rounds"))
    if figures:
        figures.append(Figure(f"{break_at(event)}%", "break point"))
    return figures


def _scoring(event: Event) -> list[str]:
    rounds = f"{counted(event.rounds, 'round')}," if event.rounds else "Rounds are"
    pairing = f"{rounds} paired by the Swiss system: you meet a player near your own standing."
    if event.sides:
        pairing += f" Wherever it can be, it is {' against '.join(event.sides)}."
    return [pairing, scoring_words(event), TIE_BREAKS]


def _handing_in(event: Event) -> list[str]:
    if event.send_to:
        where = f"Send your list to: {event.send_to}"
    else:
        where = "Give your list to the organiser."
    how = (
        "An e-mail, a text file, a spreadsheet or a Battalia force file will do, but not a PDF, "
        "a Word file or a picture. Put options in brackets after their unit. "
        "This shows the layout, and is not a whole list:"
    )
    return [where, how]


def _invitation(link: str | None) -> Invitation | None:
    if not link or len(link.encode()) > _LONGEST_LINK:
        return None
    return Invitation(link, qr_code(link))


def _wording(event: Event, link: str | None) -> Wording:
    armies = event.admitted_lists()
    rules_name, *other_rules = dict.fromkeys(army.rule_set.name for army in armies)
    return Wording(
        rubric="A tournament" if other_rules else f"A tournament of {rules_name}",
        title=event.name,
        when_and_where=subtitle_of(event.date, event.venue),
        figures=_figures(event),
        about=[line for line in (event.about or "").splitlines() if line],
        rules=rules_in_words(event, list(event.possible_lists())),
        scoring=_scoring(event),
        handing_in=_handing_in(event),
        example=example_entry(event.binding(armies[0])),
        invitation=_invitation(link),
    )


def _prose_height(paragraphs: Iterable[str], size: float, width: float) -> float:
    gap = _PARAGRAPH_GAP * line_height(size)
    return sum(text_height(paragraph, size, width) + gap for paragraph in paragraphs)


def _points_height(points: Iterable[str], size: float, width: float) -> float:
    return _HEADING_LINES * line_height(size) + _prose_height(points, size, width - _INDENT)


def _columns_height(view: Announcement, width: float) -> float:
    wording, size = view.wording, view.size
    left = _points_height(wording.rules, size, view.rules_width)
    right_width = width - view.rules_width - _GUTTER
    right = (_HEADING_LINES + _EXAMPLE_PADDING) * line_height(size)
    right += _prose_height(wording.handing_in, size, right_width)
    right += sum(text_height(text, size, right_width - 2 * _INDENT) for text in wording.example)
    if wording.invitation:
        right += wording.invitation.code.height + _INVITATION_GAP
    if view.has_scoring_on_the_right:
        right += _points_height(wording.scoring, size, right_width)
    else:
        left += _points_height(wording.scoring, size, view.rules_width)
    return max(left, right)


def _height(view: Announcement, width: float) -> float:
    wording, size, title_size = view.wording, view.size, view.masthead.size
    when_size = size * _WHEN_EMS
    heights = [
        _FURNITURE,
        line_count(wording.title, TITLE, title_size, width) * line_height(title_size),
        line_count(wording.when_and_where, ITALIC, when_size, width) * line_height(when_size),
        _FIGURES_LINES * line_height(size) if wording.figures else 0,
        _prose_height(wording.about, size, width),
        _HEADING_LINES * line_height(size) + view.lists.height,
        _columns_height(view, width),
    ]
    return sum(heights)


def _at_size(event: Event, wording: Wording, size: float, width: float) -> Announcement:
    largest = round(size * _TITLE_EMS)
    title = fitted(wording.title, TITLE, largest, width, _TITLE_LINES * line_height(size))
    view = Announcement(
        masthead=Masthead(wording.rubric, wording.title, wording.when_and_where, title.size),
        wording=wording,
        lists=admitted(event, event.admitted_lists(), size, width),
        size=size,
        rules_width=round(width * _RULES_SHARE),
        tailpiece=pictures.emblem("fleuron"),
    )
    moved = view._replace(has_scoring_on_the_right=True)
    return min(view, moved, key=lambda layout: _columns_height(layout, width))


def announcement(event: Event, room: Size, link: str | None = None) -> Announcement:
    """What no legible type would fit runs on to further pages, so that nothing is left out."""
    wording = _wording(event, link)
    for size in _SIZES:
        view = _at_size(event, wording, size, room.width)
        spare = room.height - _height(view, room.width)
        if spare >= 0:
            return view._replace(air=round(min(spare / _GAPS, _MOST_AIR * line_height(size)), 1))
    return _at_size(event, wording, _SIZE_FOR_SEVERAL_PAGES, room.width)


def announcement_print(
    event: Event, settings: Settings, self_contained: bool = False, link: str | None = None
) -> Print:
    """The link is the whole address at which a player begins a force under the event."""
    view = announcement(event, settings.paper.printable, link)
    part = Part("announcement", "Announcement", view)
    armies = list(event.possible_lists())
    return print_of(event.name, armies, [part], settings, self_contained)
