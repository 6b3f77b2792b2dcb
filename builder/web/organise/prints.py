"""What the Event and Entries tabs print."""

from ...press.announcement import announcement_print
from ...press.event_report import report_print
from ...press.settings import Settings
from ...report.review import review
from ..printing import Prints
from ..solving import HEAVY_WORK
from .checked import submissions_of
from .tournament import Tournament


def announcement(tournament: Tournament, settings: Settings, for_a_browser: bool) -> Prints:
    document = announcement_print(tournament.event, settings, for_a_browser)
    return Prints({f"{tournament.stem}-announcement": document})


def report(tournament: Tournament, settings: Settings, for_a_browser: bool) -> Prints:
    event = tournament.event
    entries = submissions_of(tournament)
    with HEAVY_WORK:
        reviewed = review(entries, event)
    document = report_print(event.name, entries, reviewed, settings, for_a_browser)
    return Prints({f"{tournament.stem}-entries": document})


PRINTS = {"announcement": announcement, "report": report}
