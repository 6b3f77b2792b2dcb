"""The screen or the print that a request about a tournament asks for."""

from typing import NamedTuple

from werkzeug.datastructures import MultiDict

from ...editing.edits import StaleEditError
from ..beginning import chosen_event
from ..offered_lists import OfferedLists
from ..printing import Prints
from ..screens import rendered
from .tournament import TOURNAMENT, Change, Tournament

TABS = ("event", "entries", "rounds", "standings")

_NEW_EVENT = "name: My tournament\n"


class Frame(NamedTuple):
    name: str
    subtitles: list[str]
    tabs: tuple[str, ...]
    current_tab: str


def _begun(form: MultiDict[str, str], offered: OfferedLists) -> Tournament:
    """Under any event that was chosen on the first screen."""
    chosen = chosen_event(form, offered)
    return Tournament.of(chosen) if chosen.text else Tournament(_NEW_EVENT)


def _acted_on(tournament: Tournament, form: MultiDict[str, str]) -> Change:
    verb = form.get("do", "").partition("/")[0]
    if not verb:
        return Change(tournament)
    raise StaleEditError


def _tab(name: str, tournament: Tournament, form: MultiDict[str, str]) -> object:
    return None


def _screen(tournament: Tournament, form: MultiDict[str, str]) -> str:
    name = form["tab"] if form.get("tab") in TABS else TABS[0]
    subtitles = ["A tournament"]
    frame = Frame(tournament.event.name, subtitles, TABS, name)
    return rendered("organise.html", frame=frame, tab=_tab(name, tournament, form))


def tournament_view(form: MultiDict[str, str], offered: OfferedLists) -> dict[str, object]:
    sent = Tournament.in_form(form) if TOURNAMENT in form else None
    tournament, what, notices = _acted_on(sent, form) if sent else Change(_begun(form, offered))
    html = _screen(tournament, form)
    return {"html": html, "notices": notices, "what": what, "draft": tournament.answer(sent)}


def tournament_prints(form: MultiDict[str, str], for_a_browser: bool) -> Prints:
    """The button's `kind` says which."""
    raise StaleEditError
