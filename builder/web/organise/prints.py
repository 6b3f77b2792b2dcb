"""What the Event and Entries tabs print."""

from ...press.announcement import announcement_html
from ...press.event_report import report_html
from ...press.settings import Settings
from ...report.review import review
from ..printing import Prints
from ..solving import HEAVY_WORK
from .checked import submissions_of
from .tournament import Tournament


def announcement(tournament: Tournament, settings: Settings, for_a_browser: bool) -> Prints:
    html = announcement_html(tournament.event, settings, for_a_browser)
    return Prints({f"{tournament.stem}-announcement": html})


def report(tournament: Tournament, settings: Settings, for_a_browser: bool) -> Prints:
    event = tournament.event
    entries = submissions_of(tournament)
    with HEAVY_WORK:
        reviewed = review(entries, event)
    html = report_html(event.name, entries, reviewed, settings, for_a_browser)
    return Prints({f"{tournament.stem}-entries": html})


PRINTS = {"announcement": announcement, "report": report}
