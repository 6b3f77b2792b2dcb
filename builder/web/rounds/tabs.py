"""Either tab or, while the games file cannot be read, its errors."""

from collections.abc import Mapping
from typing import NamedTuple

from ...model.problems import UserError
from ..organise.tournament import Tournament
from .day import Day
from .rounds_tab import rounds_tab
from .standings_tab import standings_tab
from .wording import UNKNOWN_PLAYER, placed

ROUND_TABS = ("rounds", "standings")


class BadFile(NamedTuple):
    errors: list[str]
    strangers: list[str]  # who are in it, have no list, and are no misspelling of an entrant


def _bad_file(error: UserError) -> BadFile:
    unknown = (problem for problem in error.problems if problem.code == UNKNOWN_PLAYER)
    strangers = dict.fromkeys(problem.subject for problem in unknown if not problem.suggestions)
    return BadFile([placed(problem) for problem in error.problems], list(strangers))


def template_and_view(
    name: str, tournament: Tournament, form: Mapping[str, str]
) -> tuple[str, object]:
    try:
        day = Day(tournament)
    except UserError as error:
        return "bad_games.html", _bad_file(error)
    if name == "standings":
        return "standings.html", standings_tab(day)
    return "rounds.html", rounds_tab(day, form)
