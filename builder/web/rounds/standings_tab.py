"""The Standings tab."""

from typing import NamedTuple

from ...press.standings_sheet import Standings, standings_view
from .day import Day
from .wording import awaited_scores


class StandingsTab(NamedTuple):
    table: Standings  # as it is printed
    awaited: list[str]


def standings_tab(day: Day) -> StandingsTab:
    table = standings_view(day.event, day.entrants, day.games, day.standings)
    return StandingsTab(table, list(awaited_scores(day)))
