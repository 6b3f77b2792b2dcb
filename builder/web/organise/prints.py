"""What the Event and Entries tabs print."""

from werkzeug.datastructures import MultiDict

from ...press.announcement import announcement_print
from ...press.event_report import report_print
from ...report.review import review
from ..links import link_to_event
from ..printing import Prints
from ..solving import HEAVY_WORK
from ..views.print_tab import paper_settings
from ..views.share import is_loopback
from .checked import submissions_of
from .tournament import Tournament


def _link_for_players(tournament: Tournament, page: str) -> str | None:
    """`page` is the page's own address, with its `#`. Only the browser knows it."""
    if not page.startswith(("http://", "https://")) or is_loopback(page):
        return None
    link = link_to_event(tournament.for_players)
    return page + link if link else None


def announcement(tournament: Tournament, form: MultiDict[str, str], for_a_browser: bool) -> Prints:
    link = _link_for_players(tournament, form.get("page", ""))
    document = announcement_print(tournament.event, paper_settings(form), for_a_browser, link)
    return Prints({f"{tournament.stem}-announcement": document})


def report(tournament: Tournament, form: MultiDict[str, str], for_a_browser: bool) -> Prints:
    event = tournament.event
    entries = submissions_of(tournament)
    with HEAVY_WORK:
        reviewed = review(entries, event)
    document = report_print(event.name, entries, reviewed, paper_settings(form), for_a_browser)
    return Prints({f"{tournament.stem}-entries": document})


PRINTS = {"announcement": announcement, "report": report}
