"""A round's print: the pairings for the wall, the result slips, and each table's reference."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from ..files.events.event_file import Event
from ..model.tournament import Game, Row
from ..muster import Muster
from ..tournament import Entrant
from . import glossary
from .pages import Print, print_of
from .reference_sheet import reference_sheet
from .result_slips import army_words, slips
from .settings import Settings
from .views import Masthead, Part, subtitle_of

ROUND_PARTS = ("pairings", "slips", "reference")
USUAL_PARTS = ("pairings", "slips")

_MOST_TABLES_IN_LARGE_TYPE = 12
_LARGE_TYPE = 17
_SMALL_TYPE = 12


class Seat(NamedTuple):
    name: str
    about: str


class Pairing(NamedTuple):
    table: int | None
    player: Seat
    opponent: Seat | None  # None for a bye


class Pairings(NamedTuple):
    masthead: Masthead
    rows: list[Pairing]
    size: float


def _seat(name: str, entrants: Mapping[str, Entrant]) -> Seat:
    if name not in entrants:
        return Seat(name, "")
    entrant = entrants[name]
    return Seat(name, subtitle_of(entrant.side, army_words(entrant.muster)))


def _round_of(number: int, event: Event) -> str:
    return f"{number} of {event.rounds}" if event.rounds else str(number)


def _pairings(
    event: Event, entrants: Sequence[Entrant], games: Sequence[Game], number: int
) -> Pairings:
    by_name = {entrant.name: entrant for entrant in entrants}
    rows = []
    for game in games:
        opponent = _seat(game.opponent, by_name) if game.opponent else None
        rows.append(Pairing(game.table, _seat(game.player, by_name), opponent))
    masthead = Masthead("Pairings", f"Round {_round_of(number, event)}", event.name)
    size = _LARGE_TYPE if len(rows) <= _MOST_TABLES_IN_LARGE_TYPE else _SMALL_TYPE
    return Pairings(masthead, rows, size)


def _references(game: Game, musters: Mapping[str, Muster], settings: Settings) -> Iterator[Part]:
    """One sheet for both forces or, if they are of different rule sets, one for each."""
    by_rule_set: dict[str, list[glossary.InPlay]] = {}
    for name in game.players:
        if name in musters:
            muster = musters[name]
            by_rule_set.setdefault(muster.army.rule_set.id, []).append(glossary.in_play(muster))
    table = f"Table {game.table}" if game.table else f"Round {game.round}"
    for forces in by_rule_set.values():
        sheet = reference_sheet(forces, settings.paper, settings.scale)
        sides = [side._replace(rubric=subtitle_of(table, side.rubric)) for side in sheet.sides]
        yield Part("reference", f"{table}: Quick reference", sheet._replace(sides=sides))


def _games_of_round(rows: Sequence[Row], number: int) -> list[Game]:
    """By table, with any bye last."""
    games = [row for row in rows if isinstance(row, Game) and row.round == number]
    return sorted(games, key=lambda game: (game.is_bye, game.table or 0))


def _musters(entrants: Sequence[Entrant]) -> dict[str, Muster]:
    return {entrant.name: entrant.muster for entrant in entrants if entrant.muster}


def round_print(
    event: Event,
    entrants: Sequence[Entrant],
    games: Sequence[Row],
    number: int,
    settings: Settings,
    self_contained: bool = False,
    parts: Collection[str] = USUAL_PARTS,
) -> Print:
    """Of all the games so far, those of the round with this number."""
    of_round = _games_of_round(games, number)
    at_tables = [game for game in of_round if game.opponent]
    musters = _musters(entrants)

    content = []
    if "pairings" in parts or not at_tables:
        content.append(Part("pairings", "Pairings", _pairings(event, entrants, of_round, number)))
    if "slips" in parts:
        view = slips(event.name, at_tables, musters, settings.paper)
        content.append(Part("slips", "Result slips", view))
    if "reference" in parts:
        for game in at_tables:
            content += _references(game, musters, settings)
    armies = [muster.army for muster in musters.values()] or event.admitted_lists()
    return print_of(f"{event.name}, round {number}", armies, content, settings, self_contained)
