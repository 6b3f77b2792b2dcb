"""`standings`."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated

import typer

from ..api.tournaments import tournament_in
from ..files.disk.games_on_disk import games_path, read_games, refuse_missing_games
from ..model.problems import Problem, UserError
from ..press.paper import Paper
from ..report.event_rules import TIE_BREAKS
from ..report.standings import missing_games, side_lines, standings_csv
from ..tournament import Standing
from ..tournament.running import Tournament, doubts, table_of
from .checking import STANDARD_OUTPUT
from .options import AsCsv, AsJson, event_at
from .saving import (
    PRINT_SUFFIXES,
    Overwrite,
    PaperOption,
    is_page,
    printable,
    save_print,
    save_report,
)
from .tables import Column, figures, show_table
from .terminal import safe, show_json, tell_problem
from .tournament_options import Entries, EventFile, GamesFile, check_place

_FIGURES = ("Points", "Wins", "Draws", "Losses", "Opponents", "Difference")
_FOR_A_MISSING_GAME = "If a row was lost, put it back. A player who has left needs a withdrawn row."


def _cells(row: Standing) -> list[str]:
    player = f"{row.player} (withdrawn)" if row.withdrawn else row.player
    counts = (row.points, row.wins, row.draws, row.losses, row.opponents_points)
    difference = f"{row.score_difference:+}" if row.score_difference else "0"
    return [str(row.rank), player, *map(str, counts), difference]


def _show(table: Sequence[Standing], sides: Iterable[str], as_csv: bool, as_json: bool) -> None:
    if as_json:
        show_json([row._asdict() for row in table])
    elif as_csv:
        typer.echo(standings_csv(table), nl=False)
    else:
        columns = [figures("Rank"), Column("Player"), *map(figures, _FIGURES)]
        show_table(columns, map(_cells, table), tight=True)
        typer.echo(TIE_BREAKS)
        if totals := side_lines(sides, table):
            typer.echo(safe("\n".join(["", *totals])))


def _checked_path(output: Path, overwrite: bool, tournament: Tournament) -> Path:
    path = printable(output)
    check_place(path, overwrite, tournament)
    if path.suffix.lower() not in (".csv", *PRINT_SUFFIXES):
        finding = "The standings' name ends in .pdf, .html or .csv."
        raise UserError(Problem("wrong-ending", finding, "Choose another with -o.", file=str(path)))
    return path


def _write(
    tournament: Tournament, table: Sequence[Standing], path: Path, paper: Paper, overwrite: bool
) -> None:
    if path.suffix.lower() == ".csv":
        save_report(path, standings_csv(table), overwrite)
        return
    from ..press.settings import Settings
    from ..press.standings_sheet import standings_print

    event, entrants, games = tournament.event, tournament.entrants, tournament.games
    document = standings_print(event, entrants, games, table, Settings(paper=paper), is_page(path))
    save_print(document, path, overwrite)


def standings(
    entries: Entries,
    event_file: EventFile,
    games: GamesFile = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write it too: .pdf, .html or .csv."),
    ] = None,
    overwrite: Overwrite = False,
    paper: PaperOption = Paper.A4,
    as_csv: AsCsv = False,
    as_json: AsJson = False,
) -> None:
    """Show a tournament's table so far, with its tie-breaks."""
    event = event_at(event_file)
    if games:
        refuse_missing_games(games)
    games_file = games_path(event_file, games)
    content = read_games(games_file)
    tournament = tournament_in(entries, event, games_file, content, (), [STANDARD_OUTPUT])
    if output:
        output = _checked_path(output, overwrite, tournament)
    table = table_of(tournament)
    for problem in doubts(tournament):
        tell_problem(problem)
    for finding in missing_games(table):
        tell_problem(Problem("no-game", finding, _FOR_A_MISSING_GAME, severity="advice"))
    _show(table, event.sides, as_csv, as_json)
    if output:
        _write(tournament, table, output, paper, overwrite)
