"""What stands above and below every tab."""

from typing import NamedTuple

from ...muster import Muster
from ...report import wording
from .parts import TextField

TABS = ("build", "game", "odds", "print")

_TABS_FOR_HANDING_IN = ("build", "print")


class HandingIn(NamedTuple):
    player: TextField
    words: str


class Frame(NamedTuple):
    name: str
    subtitles: list[str]
    tabs: tuple[str, ...]
    current_tab: str
    has_errors: bool
    spending: str
    verdict: str
    footnotes: list[str]
    handing_in: HandingIn | None


def short_verdict(muster: Muster) -> str:
    """Short enough for a phone's bar. Any unread lines are shown below it."""
    if muster.force.unread:
        return wording.Verdict.NOT_LEGAL
    verdict = wording.verdict(muster)
    return "Scenario" if verdict is wording.Verdict.SCENARIO else verdict


def _handing_in(muster: Muster) -> HandingIn | None:
    event = muster.army.event
    if not event:
        return None
    player = TextField("Your name, for the organiser", "player", muster.force.player)
    where = f": {event.send_to}" if event.send_to else " the organiser."
    return HandingIn(player, f"To enter, send this force’s download or its link to{where}")


def frame(muster: Muster, current_tab: str) -> Frame:
    army = muster.army
    subtitles = []
    if army.name != muster.name:
        subtitles.append(army.name)
    if army.own_file:
        subtitles.append(wording.own_list(army))
    subtitles.append(army.rules_name)
    if army.event and army.event.name:
        subtitles.append(army.event.name)

    footnotes = [army.rule_set.credit]
    if army.variant:
        footnotes.append(army.variant.credit)
    if army.has_estimates:
        footnotes.append(wording.estimates_notice(army.rule_set))

    return Frame(
        name=muster.name,
        subtitles=subtitles,
        tabs=TABS,
        current_tab=current_tab,
        has_errors=bool(muster.errors),
        spending=wording.spending(muster),
        verdict=short_verdict(muster),
        footnotes=footnotes,
        handing_in=_handing_in(muster) if current_tab in _TABS_FOR_HANDING_IN else None,
    )
