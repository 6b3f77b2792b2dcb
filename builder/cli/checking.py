"""`check`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..files.disk.folders import is_folder
from ..loading.battle_names import battle_called, force_path
from ..loading.submissions import Submission, submissions
from ..muster import Muster
from ..press.paper import Paper
from ..report.review import MOST_FIXES, Review, review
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


def _show_review(found: list[Submission], review: Review) -> None:
    from ..report.review_reports import notes

    for heading, lines in notes(found, review):
        typer.echo(safe("\n".join(["", heading, *lines])))
    if review.unfixed:
        typer.echo(f"\n{review.unfixed_words} Ask for more with --fixes.")
    elif review.timed_out:
        typer.echo(f"\n{review.unfixed_words} Run `battalia fix` on each.")


def _show_table(found: list[Submission], review: Review) -> None:
    from ..report.entries import entries_text

    typer.echo(entries_text(_table_lines(found)))
    for entry in found:
        if entry.muster and _says_more_than_its_row(entry.muster):
            typer.echo()
            typer.echo("\n".join(problem_lines(entry.own_problems)))
    _show_review(found, review)


def _report_json(entry: Submission) -> dict[str, Any]:
    from ..report.json_reports import muster_json, problems_json, unread_json

    if entry.muster:
        report = muster_json(entry.muster, COMMAND_LINE)
    else:
        report = unread_json(str(entry.path), entry.problems, COMMAND_LINE)
    if entry.duplicate:
        report |= {"legal": False, "problems": problems_json(entry.problems, COMMAND_LINE)}
    return {**report, "player": entry.player}


def _json(found: list[Submission], review: Review) -> list[dict[str, Any]]:
    from ..report.review_reports import json_keys

    added = json_keys(found, review)
    return [_report_json(entry) | keys for entry, keys in zip(found, added, strict=True)]


def _csv(found: list[Submission], review: Review) -> str:
    from ..report import entries, review_reports
    from ..report.spreadsheet import csv_text

    rows = zip(_table_lines(found), review_reports.cells(found, review), strict=True)
    headings = (*entries.HEADINGS, *review_reports.HEADINGS)
    return csv_text([headings, *((*line.cells, *further) for line, further in rows)])


def _show(
    found: list[Submission], review: Review, of_many: bool, as_csv: bool, as_json: bool
) -> None:
    if as_json:
        show_json(_json(found, review))
    elif as_csv:
        typer.echo(_csv(found, review), nl=False)
    elif of_many:
        _show_table(found, review)
    elif found[0].muster:
        show_muster(found[0].muster)


def _tell_errors(found: list[Submission]) -> None:
    for entry in found:
        if entry.error:
            tell_error(entry.error)


def _inputs(found: list[Submission]) -> list[Path]:
    return [*(entry.path for entry in found), *files_of(entry.muster for entry in found)]


def _write_report(
    found: list[Submission], review: Review, title: str, output: Path, paper: Paper, overwrite: bool
) -> None:
    from ..press.event_report import report_print
    from ..press.settings import Settings

    if output.suffix.lower() == ".csv":
        save_report(output, _csv(found, review), overwrite)
    else:
        document = report_print(title, found, review, Settings(paper=paper), is_page(output))
        save_print(document, output, overwrite)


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
    fixes: Annotated[
        int,
        typer.Option(min=0, metavar="N", help="With --event, how many replies may offer a fix."),
    ] = MOST_FIXES,
    as_csv: AsCsv = False,
    as_json: AsJson = False,
) -> None:
    """Price forces and judge their legality, or compare the sides of a battle."""
    if battle := _battle_in(forces, army, event_file):
        from .battle_checking import check_battle

        raise typer.Exit(check_battle(battle, output, as_csv, as_json))
    event = event_at(event_file)
    found = submissions(map(force_path, forces), event, [STANDARD_OUTPUT], army=army)
    if output:
        output = printable(output)
        check_output(output, overwrite, [event_file, *_inputs(found)])
    _tell_errors(found)
    of_many = is_folder(forces[0]) or len(found) > 1
    # A player who checks his own list needs no reply.
    is_for_organiser = of_many or as_csv or output
    reviewed = review(found, event if is_for_organiser else None, fixes)
    _show(found, reviewed, of_many, as_csv, as_json)
    if output:
        title = event.name if event else "Forces"
        _write_report(found, reviewed, title, output, paper, overwrite)
    raise typer.Exit(max(entry.status for entry in found))
