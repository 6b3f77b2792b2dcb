"""The screen or the print that a request about a tournament asks for."""

from typing import NamedTuple

from werkzeug.datastructures import MultiDict

from ...editing.edits import StaleEditError
from ..beginning import chosen_event
from ..offered_lists import OfferedLists
from ..printing import Prints
from ..rounds.actions import ROUND_ACTIONS, acted_on_the_rounds
from ..rounds.prints import ROUND_PRINTS, round_prints
from ..rounds.tabs import ROUND_TABS, template_and_view
from ..screens import rendered
from ..views.parts import Select
from ..views.print_tab import PAPER
from .entries_tab import entries_tab
from .entry_edits import ENTRY_EDITS
from .event_edits import EVENT_EDITS
from .event_tab import event_tab
from .tournament import TOURNAMENT, Change, Tournament

TABS = ("event", "entries", "rounds", "standings")

_NEW_EVENT = "name: My tournament\nrounds: 3\n"


class Frame(NamedTuple):
    name: str
    subtitles: list[str]
    tabs: tuple[str, ...]
    current_tab: str
    paper: Select


def _begun(form: MultiDict[str, str], offered: OfferedLists) -> Tournament:
    """Under any event that was chosen on the first screen."""
    chosen = chosen_event(form, offered)
    return Tournament.of(chosen) if chosen.text else Tournament(_NEW_EVENT)


def _acted_on(tournament: Tournament, form: MultiDict[str, str], offered: OfferedLists) -> Change:
    verb = form.get("do", "").partition("/")[0]
    if not verb:
        return Change(tournament)
    if verb in EVENT_EDITS:
        return EVENT_EDITS[verb](tournament, form, offered)
    if verb in ENTRY_EDITS:
        return ENTRY_EDITS[verb](tournament, form)
    if verb in ROUND_ACTIONS:
        return acted_on_the_rounds(verb, tournament, form)
    raise StaleEditError


def _tab(
    name: str, tournament: Tournament, form: MultiDict[str, str], offered: OfferedLists
) -> object:
    match name:
        case "entries":
            return entries_tab(tournament, form)
    return event_tab(tournament, offered)


def _screen(tournament: Tournament, form: MultiDict[str, str], offered: OfferedLists) -> str:
    name = form["tab"] if form.get("tab") in TABS else TABS[0]
    event = tournament.event
    subtitles = [words for words in (event.date, event.venue) if words] or ["A tournament"]
    frame = Frame(event.name, subtitles, TABS, name, PAPER)
    if name in ROUND_TABS:
        template, tab = template_and_view(name, tournament, form)
        return rendered(template, frame=frame, tab=tab)
    return rendered(f"{name}.html", frame=frame, tab=_tab(name, tournament, form, offered))


def tournament_view(form: MultiDict[str, str], offered: OfferedLists) -> dict[str, object]:
    sent = Tournament.in_form(form) if TOURNAMENT in form else None
    change = _acted_on(sent, form, offered) if sent else Change(_begun(form, offered))
    return {
        "html": _screen(change.tournament, form, offered),
        "notices": change.notices,
        "failed": change.failed,
        "what": change.what,
        "draft": change.tournament.answer(sent),
    }


def tournament_prints(form: MultiDict[str, str], for_a_browser: bool) -> Prints:
    """The button's `kind` says which."""
    from .prints import PRINTS

    tournament = Tournament.in_form(form)
    if form.get("kind") in ROUND_PRINTS:
        return round_prints(tournament, form, for_a_browser)
    if printer := PRINTS.get(form.get("kind", "")):
        return printer(tournament, form, for_a_browser)
    raise StaleEditError
