"""`pair`."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from ..api.tournaments import tournament_in
from ..files.disk.games_on_disk import games_path, open_in_a_spreadsheet, read_games, save_games
from ..files.disk.saving import OUTPUT_FOLDER
from ..model.problems import Problem, UserError
from ..model.tournament import Game
from ..press.paper import Paper
from ..report.standings import game_json
from ..tournament.running import Tournament, illegal_lists, paired
from .checking import STANDARD_OUTPUT
from .head_start import while_loading
from .options import AsJson, event_at
from .saving import Overwrite, PaperOption, is_page, printable, save_print
from .tables import Column, figures, show_table
from .terminal import problem_line, show_json, tell, tell_problem
from .tournament_options import Entries, EventFile, GamesFile, check_place
from .voice import COMMAND_LINE


class _Print(NamedTuple):
    output: Path | None
    overwrite: bool
    paper: Paper
    references: bool

    def checked_path(self, tournament: Tournament, number: int) -> Path:
        stem = Path(tournament.event.data.file).stem
        path = printable(self.output or OUTPUT_FOLDER / f"{stem}-round-{number}.pdf")
        check_place(path, self.overwrite, tournament)
        is_page(path)  # refuses any other ending
        return path

    def write(self, tournament: Tournament, number: int, path: Path) -> None:
        from ..press.round_sheets import ROUND_PARTS, USUAL_PARTS, round_print
        from ..press.settings import Settings

        document = round_print(
            tournament.event,
            tournament.entrants,
            tournament.games,
            number,
            Settings(paper=self.paper),
            is_page(path),
            ROUND_PARTS if self.references else USUAL_PARTS,
        )
        save_print(document, path, self.overwrite)


def _show_round(
    number: int, games: Sequence[Game], seed: int | None, advice: Sequence[Problem], as_json: bool
) -> None:
    if as_json:
        from ..report.json_reports import problems_json

        problems = problems_json(advice, COMMAND_LINE)
        listed_games = [game_json(game) for game in games]
        show_json({"round": number, "seed": seed, "games": listed_games, "problems": problems})
        return
    typer.echo(f"Round {number}" if seed is None else f"Round {number} (seed {seed})")
    rows = [(str(game.table or ""), game.player, game.opponent or "(bye)") for game in games]
    show_table([figures("Table"), Column("Player"), Column("Opponent")], rows)
    for problem in advice:
        typer.echo(problem_line(problem))


def _print_again(tournament: Tournament, number: int, wanted: _Print, as_json: bool) -> None:
    games = [game for game in tournament.games if game.round == number]
    if not games:
        finding = f"It has no round {number}."
        remedy = "Leave out --reprint to pair the first."
        if tournament.last_round:
            remedy = f"Its last is round {tournament.last_round}."
        raise UserError(Problem("no-such-round", finding, remedy, file=tournament.file))
    path = wanted.checked_path(tournament, number)
    games.sort(key=lambda game: (game.is_bye, game.table or 0))
    _show_round(number, games, None, (), as_json)
    wanted.write(tournament, number, path)


def _pair(
    before: Tournament, as_read: bytes, seed: int | None, wanted: _Print, as_json: bool
) -> None:
    after, new = while_loading(partial(paired, before, seed), wanted.output)
    path = wanted.checked_path(after, new.number)
    games_file = Path(after.file)
    save_games(games_file, after.content, as_read)
    advice = [*new.problems, *illegal_lists(after, new.games)]
    _show_round(new.number, new.games, new.seed, advice, as_json)
    tell(f"Added round {new.number} to {games_file}")
    if warning := open_in_a_spreadsheet(games_file):
        tell_problem(warning)
    try:
        wanted.write(after, new.number, path)
    except BaseException:
        tell(f"Round {new.number} is kept, but not printed. Print it with --reprint {new.number}.")
        raise


def pair(
    entries: Entries,
    event_file: EventFile,
    games: GamesFile = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Chooses among equally good rounds.")
    ] = None,
    withdraw: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A player who leaves before this round. Repeatable."),
    ] = None,
    reprint: Annotated[
        int | None, typer.Option(metavar="ROUND", help="Print that round again, and pair nothing.")
    ] = None,
    references: Annotated[
        bool, typer.Option("--references", help="Add a reference sheet for each table's forces.")
    ] = False,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", help="The print: .pdf or .html. [default: in output/]"
        ),
    ] = None,
    overwrite: Overwrite = False,
    paper: PaperOption = Paper.A4,
    as_json: AsJson = False,
) -> None:
    """Add a tournament's next Swiss round to its games file, and print pairings and slips."""
    if reprint is not None and (withdraw or seed is not None):
        finding = "--reprint pairs nothing, so it takes neither --seed nor --withdraw."
        raise UserError(Problem("not-for-reprints", finding, "Leave one of them out."))
    event = event_at(event_file)
    games_file = games_path(event_file, games)
    content = read_games(games_file)
    tournament = tournament_in(
        entries, event, games_file, content, withdraw or (), [STANDARD_OUTPUT]
    )
    wanted = _Print(output, overwrite, paper, references)
    if reprint is None:
        _pair(tournament, content, seed, wanted, as_json)
    else:
        _print_again(tournament, reprint, wanted, as_json)
