"""The standings and a round, as tables, words and JSON."""

from collections.abc import Iterable, Sequence
from typing import Any

from ..model.names import counted, listed
from ..model.tournament import Game
from ..tournament import Standing
from ..tournament.ranking import SideTotal, side_totals
from .spreadsheet import csv_text

_CSV_COLUMNS = (
    "rank",
    "player",
    "points",
    "wins",
    "draws",
    "losses",
    "opponents_points",
    "score_difference",
    "byes",
    "side",
)


def standings_csv(table: Iterable[Standing]) -> str:
    rows: list[list[object]] = [[*_CSV_COLUMNS, "withdrawn"]]
    for standing in table:
        cells = [getattr(standing, column) for column in _CSV_COLUMNS]
        rows.append([*cells, "yes" if standing.withdrawn else ""])
    return csv_text(rows)


def missing_games(table: Sequence[Standing]) -> list[str]:
    """A sentence for each round that lacks a player."""
    sentences = []
    for number in sorted({number for row in table for number in row.missed_rounds}):
        players = sorted(row.player for row in table if number in row.missed_rounds)
        verb = "has" if len(players) == 1 else "have"
        sentences.append(f"{listed(players)} {verb} no game in round {number}.")
    return sentences


def _side_line(total: SideTotal) -> str:
    byes = f" counting {counted(total.byes, 'bye')}" if total.byes else ""
    return (
        f"{total.side}: {counted(total.points, 'point')} from {counted(total.players, 'player')} "
        f"(won {total.wins}{byes}, drew {total.draws}, lost {total.losses})"
    )


def side_lines(sides: Iterable[str], table: Sequence[Standing]) -> list[str]:
    """Each side's totals, the leader first, and then whom they leave out."""
    lines = [_side_line(total) for total in side_totals(sides, table)]
    others = [f"{row.player} ({counted(row.points, 'point')})" for row in table if not row.side]
    if lines and others:
        lines.append(f"Counted for no side: {listed(others)}")
    return lines


def game_json(game: Game) -> dict[str, Any]:
    return {key: value for key, value in game._asdict().items() if key != "line"}
