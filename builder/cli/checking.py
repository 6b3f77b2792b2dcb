"""`check` and `validate`."""

from pathlib import Path
from typing import Annotated

import typer

from ..files.bundled import lists_folder
from ..files.validation import data_files
from ..model.names import counted
from ..model.problems import Problem, UserError
from ..muster import Muster
from ..muster.from_files import muster_file, validate_file
from ..report.order_of_battle import order_of_battle
from ..report.shapes import muster_json, problems_json, unread_json
from ..report.wording import spending, verdict
from .terminal import AsJson, problem_line, safe, show_json, styled, tell


def show_muster(muster: Muster, whole: bool = True) -> None:
    if whole:
        typer.echo(order_of_battle(muster) + "\n")
    for problem in muster.problems:
        typer.echo(problem_line(problem))
    place = "" if whole else f"{safe(muster.force.file or '')}: "
    typer.echo(f"{place}{styled(verdict(muster), 'green' if muster.legal else 'red')}: {spending(muster)}.")


def _files(paths: list[Path], deep: bool = False) -> list[Path]:
    files = list(data_files(paths, deep))
    if not files:
        raise UserError(Problem("There is no .yaml, .yml or .json file in it. Check the path.", file=str(paths[0])))
    return files


def check(
    forces: Annotated[list[Path], typer.Argument(metavar="FORCE...", help="Force files, or folders of them.")],
    as_json: AsJson = False,
) -> None:
    """Price forces and judge their legality."""
    files = _files(forces)
    reports, status = [], 0
    for file in files:
        try:
            muster = muster_file(file)
        except UserError as error:
            status = max(status, error.exit_status)
            reports.append(unread_json(str(file), error.problems))
            tell(str(error))
            continue
        status = max(status, not muster.legal)
        if as_json:
            reports.append(muster_json(muster))
        else:
            show_muster(muster, whole=len(files) == 1)
    if as_json:
        show_json(reports)
    raise typer.Exit(status)


def validate(
    paths: Annotated[list[Path] | None, typer.Argument(metavar="[PATH...]", help="Files or folders.")] = None,
    as_json: AsJson = False,
) -> None:
    """Hold data files to their schemas and cross-references; with no path, all bundled data."""
    reports, status = [], 0
    said: set[Problem] = set()
    for file in _files(paths or [lists_folder()], deep=True):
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
        typer.echo(f"{sum(bool(each['valid']) for each in reports)} of {counted(len(reports), 'file')} valid.")
    raise typer.Exit(status)
