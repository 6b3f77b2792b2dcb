"""What stands above and below every tab."""

from typing import NamedTuple

from ...muster import Muster
from ...report import wording

TABS = ("build", "game", "odds", "print")


class Frame(NamedTuple):
    name: str
    subtitles: list[str]
    tabs: tuple[str, ...]
    current_tab: str
    has_errors: bool
    spending: str
    verdict: str
    footnotes: list[str]


def short_verdict(muster: Muster) -> str:
    """Short enough for a phone's bar. Any unread lines are shown below it."""
    if muster.force.unread:
        return wording.Verdict.NOT_LEGAL
    verdict = wording.verdict(muster)
    return "Scenario" if verdict is wording.Verdict.SCENARIO else verdict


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
    )
