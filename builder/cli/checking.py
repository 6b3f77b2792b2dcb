"""`check`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from ..files.disk.folders import is_folder
from ..loading.from_files import Submission, submissions
from ..press.settings import Paper, Settings
from .options import AsCsv, AsJson, EventOption, PaperOption, event_at
from .saving import Overwrite, check_output, files_of, is_page, save_print, save_report
from .terminal import problem_line, safe, show_json, tell
from .verdicts import show_muster

# The shell makes the file for `check entries > entries/results.txt` before the folder is read.
STANDARD_OUTPUT = Path("/dev/stdout")


def _show_table(found: list[Submission]) -> None:
    from ..report import entries

    lines = [entries.line_for(each) for each in found]
    typer.echo(
        entries.entries_text(
            [each._replace(player=safe(each.player), problem=safe(each.problem)) for each in lines]
        )
    )
    # The table has each force's first error; the rest follow, so that one run is enough.
    for muster in (
        each.muster
        for each in found
        if each.muster and len(each.problems) > bool(each.muster.errors)
    ):
        typer.echo("\n".join(("", *map(problem_line, muster.problems))))


def _show_text(found: list[Submission], of_a_folder: bool) -> None:
    if of_a_folder or len(found) > 1:
        _show_table(found)
    elif muster := found[0].muster:
        show_muster(muster)


def _report_json(entry: Submission) -> dict[str, Any]:
    from ..report.json_reports import muster_json, unread_json

    report = (
        muster_json(entry.muster) if entry.muster else unread_json(str(entry.path), entry.problems)
    )
    return {**report, "player": entry.player}


def _tell_errors(found: list[Submission]) -> None:
    for entry in found:
        if entry.error:
            tell(str(entry.error))


def _csv(found: list[Submission]) -> str:
    from ..report import entries
    from ..report.exports import csv_text

    return csv_text(
        [
            entries.HEADINGS,
            *(
                [safe(each) if isinstance(each, str) else each for each in entries.line_for(entry)]
                for entry in found
            ),
        ]
    )


def _inputs(found: list[Submission]) -> list[Path]:
    return [*(entry.path for entry in found), *files_of(entry.muster for entry in found)]


def _write_report(
    found: list[Submission], title: str, output: Path, paper: Paper, overwrite: bool
) -> None:
    from ..press.event_report import report_html

    if output.suffix.lower() == ".csv":
        save_report(output, _csv(found), overwrite)
    else:
        save_print(
            report_html(title, found, Settings(paper=paper), is_page(output)), output, overwrite
        )


def check(
    forces: Annotated[
        list[Path], typer.Argument(metavar="FORCE...", help="Force files, or folders of them.")
    ],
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
    """Price forces and judge their legality."""
    event = event_at(event_file)
    found = list(
        submissions(forces, event, [STANDARD_OUTPUT, output] if output else [STANDARD_OUTPUT])
    )
    if output:
        check_output(output, overwrite, [event_file, *_inputs(found)])
    _tell_errors(found)
    if as_json:
        show_json(list(map(_report_json, found)))
    elif as_csv:
        typer.echo(_csv(found), nl=False)
    else:
        _show_text(found, is_folder(forces[0]))
    if output:
        _write_report(found, event.name if event else "Forces", output, paper, overwrite)
    raise typer.Exit(max(each.status for each in found))
