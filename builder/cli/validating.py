"""`validate`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from ..files.disk.bundled import lists_folder
from ..loading.data_files import data_files
from ..loading.validating import validate_file
from ..model.names import counted
from ..model.problems import Problem, UserError
from ..report.json_reports import problems_json
from .options import AsJson
from .terminal import problem_line, show_json
from .voice import COMMAND_LINE


class _Verdict(NamedTuple):
    file: Path
    problems: Sequence[Problem]
    status: int = 0

    @property
    def valid(self) -> bool:
        return self.status == 0


def _verdict_on(file: Path) -> _Verdict:
    try:
        return _Verdict(file, validate_file(file))
    except UserError as error:
        return _Verdict(file, error.problems, error.exit_status)


def _as_json(verdict: _Verdict) -> dict[str, object]:
    problems = problems_json(verdict.problems, COMMAND_LINE)
    return {"file": str(verdict.file), "valid": verdict.valid, "problems": problems}


def _show(verdicts: list[_Verdict]) -> None:
    # A list's fault is met again in each file that names the list.
    problems = [problem for verdict in verdicts for problem in verdict.problems]
    for problem in dict.fromkeys(problems):
        typer.echo(problem_line(problem))
    valid = [verdict for verdict in verdicts if verdict.valid]
    files = counted(len(verdicts), "file")
    typer.echo(f"{len(valid)} of {files} valid.")


def validate(
    paths: Annotated[
        list[Path] | None, typer.Argument(metavar="[PATH...]", help="Files or folders.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Hold data files to their schemas and cross-references; with no path, all bundled data."""
    files = list(data_files(paths or [lists_folder()], deep=True))
    if not files:
        finding = "There is no .yaml, .yml or .json file there."
        raise UserError(Problem("no-data-files", finding, "Check the path."))
    verdicts = [_verdict_on(file) for file in files]
    if as_json:
        show_json([_as_json(verdict) for verdict in verdicts])
    else:
        _show(verdicts)
    raise typer.Exit(max(verdict.status for verdict in verdicts))
