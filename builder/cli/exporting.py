"""`export`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ..loading import muster_file
from ..model.problems import Problem, UserError
from ..muster import Muster
from ..report.json_reports import muster_json
from .options import ArmyOption, AsJson, EventOption, event_at
from .saving import Overwrite, check_output, files_of, save_report
from .terminal import show_json
from .voice import COMMAND_LINE


class Format(StrEnum):
    TEXT = "text"
    MARKDOWN = "markdown"
    CSV = "csv"
    CHAT = "chat"


_FORMATS_BY_ENDING = {".md": Format.MARKDOWN, ".csv": Format.CSV}


def _format_for(output: Path | None) -> Format:
    ending = output.suffix.lower() if output else ""
    return _FORMATS_BY_ENDING.get(ending, Format.TEXT)


def _exported(muster: Muster, kind: Format) -> str:
    from ..report import exports, spreadsheet

    match kind:
        case Format.TEXT:
            return exports.as_text(muster, COMMAND_LINE)
        case Format.MARKDOWN:
            return exports.as_markdown(muster, COMMAND_LINE)
        case Format.CSV:
            return spreadsheet.as_csv(muster)
        case Format.CHAT:
            return exports.as_chat(muster)


def export(
    force: Annotated[
        Path, typer.Argument(metavar="FORCE", help="A force file, a typed list or a spreadsheet.")
    ],
    kind: Annotated[
        Format | None,
        typer.Option(
            "--format", case_sensitive=False, help="[default: by the ending of -o, or text]"
        ),
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="[default: stdout]")
    ] = None,
    army: ArmyOption = None,
    event_file: EventOption = None,
    overwrite: Overwrite = False,
    as_json: AsJson = False,
) -> None:
    """Give a force as plain text, Markdown, CSV or a chat message. Each reads back."""
    muster = muster_file(force, event=event_at(event_file), army=army)
    if as_json and output:
        remedy = "Leave out -o, and add `> FILE`."
        raise UserError(Problem("json-to-file", "--json goes to stdout.", remedy))
    if as_json:
        show_json(muster_json(muster, COMMAND_LINE))
        return
    text = _exported(muster, kind or _format_for(output))
    if output:
        check_output(output, overwrite, [event_file, *files_of([muster])])
        save_report(output, text, overwrite, of_one_force=True)
    else:
        typer.echo(text, nl=False)
