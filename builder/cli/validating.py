"""`validate`."""

from pathlib import Path
from typing import Annotated

import typer

from ..files.disk.bundled import lists_folder
from ..loading.data_files import data_files
from ..loading.validating import validate_file
from ..model.names import counted
from ..model.problems import Problem, UserError
from ..report.json_reports import problems_json
from .options import AsJson
from .terminal import problem_line, show_json


def validate(
    paths: Annotated[
        list[Path] | None, typer.Argument(metavar="[PATH...]", help="Files or folders.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Hold data files to their schemas and cross-references; with no path, all bundled data."""
    files = list(data_files(paths or [lists_folder()], deep=True))
    if not files:
        raise UserError(
            Problem("UNCODED", "There is no .yaml, .yml or .json file there. Check the path.")
        )
    reports, status = [], 0
    said: set[Problem] = set()
    for file in files:
        try:
            problems, valid = validate_file(file), True
        except UserError as error:
            problems, valid, status = list(error.problems), False, max(status, error.exit_status)
        reports.append({"file": str(file), "valid": valid, "problems": problems_json(problems)})
        for problem in [] if as_json else [each for each in problems if each not in said]:
            typer.echo(problem_line(problem))
        said.update(problems)
    if as_json:
        show_json(reports)
    else:
        typer.echo(
            f"{sum(bool(each['valid']) for each in reports)} of {counted(len(reports), 'file')} valid."
        )
    raise typer.Exit(status)
