"""The standings and a round, as tables and as JSON."""

from collections.abc import Iterable
from typing import Any

from ..model.tournament import Game
from ..tournament import Standing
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


def game_json(game: Game) -> dict[str, Any]:
    return {key: value for key, value in game._asdict().items() if key != "line"}
