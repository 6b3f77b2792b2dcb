"""`check`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..files.disk.folders import is_folder
from ..loading.battle_names import battle_called, force_path
from ..loading.submissions import Submission, submissions
from ..muster import Muster
from ..press.paper import Paper
from .options import ArmyOption, AsCsv, AsJson, EventOption, event_at
from .saving import (
    Overwrite,
    PaperOption,
    check_output,
    files_of,
    is_page,
    printable,
    save_print,
    save_report,
)
from .terminal import problem_lines, safe, show_json, tell_error
from .verdicts import show_muster
from .voice import COMMAND_LINE

if TYPE_CHECKING:
    from ..report.entries import Line

# The shell makes the file for `check entries > entries/results.txt` before the folder is read.
STANDARD_OUTPUT = Path("/dev/stdout")


def _table_lines(found: list[Submission]) -> "list[Line]":
    from ..report.entries import line_for

    lines = [line_for(entry, COMMAND_LINE) for entry in found]
    return [line._replace(player=safe(line.player), problem=safe(line.problem)) for line in lines]


def _says_more_than_its_row(muster: Muster) -> bool:
    """A row has only the first error."""
    return muster.problems != tuple(muster.errors[:1])


def _show_table(found: list[Submission]) -> None:
    from ..report.entries import entries_text

    typer.echo(entries_text(_table_lines(found)))
    for entry in found:
        if entry.muster and _says_more_than_its_row(entry.muster):
            typer.echo()
            typer.echo("\n".join(problem_lines(entry.problems)))


def _report_json(entry: Submission) -> dict[str, Any]:
    from ..report.json_reports import muster_json, unread_json

    if entry.muster:
        report = muster_json(entry.muster, COMMAND_LINE)
    else:
        report = unread_json(str(entry.path), entry.problems, COMMAND_LINE)
    return {**report, "player": entry.player}


def _csv(found: list[Submission]) -> str:
    from ..report.entries import HEADINGS
    from ..report.spreadsheet import csv_text

    return csv_text([HEADINGS, *(line.cells for line in _table_lines(found))])


def _show(found: list[Submission], of_a_folder: bool, as_csv: bool, as_json: bool) -> None:
    if as_json:
        show_json([_report_json(entry) for entry in found])
    elif as_csv:
        typer.echo(_csv(found), nl=False)
    elif of_a_folder or len(found) > 1:
        _show_table(found)
    elif found[0].muster:
        show_muster(found[0].muster)


def _inputs(found: list[Submission]) -> list[Path]:
    return [*(entry.path for entry in found), *files_of(entry.muster for entry in found)]


def _write_report(
    found: list[Submission], title: str, output: Path, paper: Paper, overwrite: bool
) -> None:
    from ..press.event_report import report_html
    from ..press.settings import Settings

    if output.suffix.lower() == ".csv":
        save_report(output, _csv(found), overwrite)
    else:
        html = report_html(title, found, Settings(paper=paper), is_page(output))
        save_print(html, output, overwrite)


def _battle_in(forces: list[Path], army: str | None, event_file: Path | None) -> Path | None:
    """A battle is checked alone, and is never an entry for an event."""
    if len(forces) > 1 or army or event_file:
        return None
    return battle_called(str(forces[0]))


def check(
    forces: Annotated[
        list[Path],
        typer.Argument(
            metavar="FORCE...", help="Force files, typed lists, folders of them, or one battle."
        ),
    ],
    army: ArmyOption = None,
    event_file: EventOption = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", help="Write a report too: .pdf, .html or .csv."
        ),
    ] = None,
    overwrite: Overwrite = False,
    paper: PaperOption = Paper.A4,
    as_csv: AsCsv = False,
    as_json: AsJson = False,
) -> None:
    """Price forces and judge their legality, or compare the sides of a battle."""
    if battle := _battle_in(forces, army, event_file):
        from .battle_checking import check_battle

        raise typer.Exit(check_battle(battle, output, as_csv, as_json))
    event = event_at(event_file)
    found = list(submissions(map(force_path, forces), event, [STANDARD_OUTPUT], army=army))
    if output:
        output = printable(output)
        check_output(output, overwrite, [event_file, *_inputs(found)])
    for entry in found:
        if entry.error:
            tell_error(entry.error)
    _show(found, is_folder(forces[0]), as_csv, as_json)
    if output:
        _write_report(found, event.name if event else "Forces", output, paper, overwrite)
    raise typer.Exit(max(entry.status for entry in found))
