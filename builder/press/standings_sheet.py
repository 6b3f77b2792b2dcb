"""The standings, with the figures that break their ties."""

from collections.abc import Sequence
from typing import NamedTuple

from ..files.events.event_file import Event
from ..model.tournament import Game, Row
from ..report.event_rules import TIE_BREAKS, scoring_words
from ..report.standings import missing_games, side_lines
from ..tournament import Entrant, Standing
from .pages import Print, print_of
from .result_slips import army_words
from .settings import Settings
from .views import Masthead, Part, subtitle_of

_MOST_PLAYERS_IN_LARGE_TYPE = 16
_LARGE_TYPE = 13
_SMALL_TYPE = 11


class Place(NamedTuple):
    standing: Standing
    about: str
    points: str
    opponents_points: str
    score_difference: str


class Standings(NamedTuple):
    masthead: Masthead
    places: list[Place]
    missing_games: list[str]
    sides: list[str]
    notes: list[str]
    size: float


def _figure(number: float, sign: str = "-") -> str:
    return f"{number:{sign}.10g}".replace("-", "−") if number else "0"


def _place(standing: Standing, entrant: Entrant | None) -> Place:
    army = army_words(entrant.muster if entrant else None)
    return Place(
        standing=standing,
        about=subtitle_of("Withdrawn" if standing.withdrawn else "", standing.side, army),
        points=_figure(standing.points),
        opponents_points=_figure(standing.opponents_points),
        score_difference=_figure(standing.score_difference, sign="+"),
    )


def _title(event: Event, games: Sequence[Game], rows: Sequence[Standing]) -> str:
    if not games:
        return "Before the first round"
    last = max(game.round for game in games)
    if not all(game.is_finished for game in games):
        return f"During round {last}"
    if any(last in row.missed_rounds for row in rows):
        return f"Round {last} is incomplete"
    if not event.rounds:
        return f"After round {last}"
    return "Final standings" if last >= event.rounds else f"After round {last} of {event.rounds}"


def standings_view(
    event: Event, entrants: Sequence[Entrant], games: Sequence[Row], rows: Sequence[Standing]
) -> Standings:
    by_name = {entrant.name: entrant for entrant in entrants}
    played = [game for game in games if isinstance(game, Game)]
    return Standings(
        masthead=Masthead("Standings", _title(event, played, rows), event.name),
        places=[_place(row, by_name.get(row.player)) for row in rows],
        missing_games=missing_games(rows),
        sides=side_lines(event.sides, rows),
        notes=[scoring_words(event), TIE_BREAKS],
        size=_LARGE_TYPE if len(rows) <= _MOST_PLAYERS_IN_LARGE_TYPE else _SMALL_TYPE,
    )


def standings_print(
    event: Event,
    entrants: Sequence[Entrant],
    games: Sequence[Row],
    rows: Sequence[Standing],
    settings: Settings,
    self_contained: bool = False,
) -> Print:
    view = standings_view(event, entrants, games, rows)
    armies = [entrant.muster.army for entrant in entrants if entrant.muster]
    content = [Part("standings", "Standings", view)]
    title = f"{event.name}, standings"
    return print_of(title, armies or event.admitted_lists(), content, settings, self_contained)
