"""What `pair` and `standings` both take."""

from pathlib import Path
from typing import Annotated

import typer

from ..files.disk.saving import followed
from ..model.problems import Problem, UserError
from ..tournament.running import Tournament
from .saving import check_output, files_of

Entries = Annotated[
    Path, typer.Argument(metavar="ENTRIES", help="The folder of the players' lists.")
]
EventFile = Annotated[Path, typer.Option("--event", metavar="FILE", help="The event.")]
GamesFile = Annotated[
    Path | None,
    typer.Option(
        "--games", metavar="FILE", help="The games file. [default: games.csv beside the event]"
    ),
]


def check_place(output: Path, overwrite: bool, tournament: Tournament) -> None:
    """The games file's place is kept for it, even before it exists."""
    if followed(output) == followed(Path(tournament.file)):
        finding = "That is the games file, and nothing replaces it."
        remedy = "Choose another name with -o."
        raise UserError(Problem("output-is-games", finding, remedy, file=str(output)))
    entries = tournament.submissions
    inputs = [Path(tournament.file), Path(tournament.event.data.file)]
    inputs += [entry.path for entry in entries]
    inputs += files_of(entry.muster for entry in entries)
    check_output(output, overwrite, inputs)
