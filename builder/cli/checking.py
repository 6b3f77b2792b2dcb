"""`check`."""

from pathlib import Path
from typing import Annotated

import typer

from ..files.library import is_path
from ..muster.from_files import Submission, submissions
from ..press.settings import Paper, Settings
from .options import AsCsv, AsJson, EventOption, PaperOption, event_at
from .terminal import problem_line, safe, show_json, tell
from .verdicts import show_muster


def _show_table(found: list[Submission]) -> None:
    from ..report import entries

    lines = [entries.line_for(each) for each in found]
    typer.echo(
        entries.entries_text([each._replace(player=safe(each.player), problem=safe(each.problem)) for each in lines])
    )
    # The table has each force's first error; the rest follow, so that one run is enough.
    for muster in (each.muster for each in found if each.muster and len(each.problems) > bool(each.muster.errors)):
        typer.echo("\n".join(("", *map(problem_line, muster.problems))))


def _csv(found: list[Submission]) -> str:
    from ..report import entries
    from ..report.exports import csv_text

    return csv_text(
        [
            entries.HEADINGS,
            *([safe(each) if isinstance(each, str) else each for each in entries.line_for(entry)] for entry in found),
        ]
    )


def _write_report(found: list[Submission], title: str, output: Path, paper: Paper) -> None:
    from ..press.event_report import report_html
    from .saving import is_page, save_print, save_report

    if output.suffix.lower() == ".csv":
        save_report(output, _csv(found))
    else:
        save_print(report_html(title, found, Settings(paper=paper), is_page(output)), output)


def check(
    forces: Annotated[list[Path], typer.Argument(metavar="FORCE...", help="Force files, or folders of them.")],
    event_file: EventOption = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write a report too: .pdf, .html or .csv.")
    ] = None,
    paper: PaperOption = Paper.A4,
    as_csv: AsCsv = False,
    as_json: AsJson = False,
) -> None:
    """Price forces and judge their legality."""
    event = event_at(event_file)
    found = list(submissions(forces, event))
    alone = len(found) == 1 and not forces[0].is_dir()
    for each in (each for each in found if each.error):
        tell(str(each.error))
    checked = {each.path for each in found}
    for folder in filter(Path.is_dir, forces):
        others = (each for each in folder.iterdir() if each not in checked and each != output and each.is_file())
        if names := sorted(each.name for each in others if not (is_path(each.name) or each.name[0] == ".")):
            tell(f"Not checked, since a force is a YAML or JSON file: {', '.join(names)}.")
    if as_json:
        from ..report.shapes import muster_json, unread_json

        reports = (
            muster_json(each.muster) if each.muster else unread_json(str(each.path), each.problems) for each in found
        )
        show_json([{**report, "player": each.player} for report, each in zip(reports, found, strict=True)])
    elif as_csv:
        typer.echo(_csv(found), nl=False)
    elif alone:
        if muster := found[0].muster:
            show_muster(muster)
    else:
        _show_table(found)
    if output:
        _write_report(found, event.name if event else "Forces", output, paper)
    raise typer.Exit(max(each.status for each in found))
