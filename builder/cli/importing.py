"""`import`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..files.sources import ANYWHERE
from ..files.text.yaml_text import MOST_BYTES
from ..loading import muster_file, muster_text
from ..model.names import counted
from ..model.problems import InvalidError
from ..muster import Muster
from ..report.json_reports import muster_json
from ..report.line_readings import readings_json, readings_text
from .force_output import ForceOutput, Overwrite, force_path, save_force
from .options import ArmyOption, AsJson, EventOption, event_at
from .terminal import show_json, tell
from .verdicts import show_verdict
from .voice import COMMAND_LINE

if TYPE_CHECKING:
    from ..files.events.event_file import Event

_STANDARD_INPUT = "-"
# What messages call standard input, and what its force file is named after.
_PASTED = "pasted-list"


def _muster_pasted(army: str | None, event: "Event | None") -> Muster:
    if sys.stdin.isatty():
        tell("Paste the list. Then press Ctrl-D on a new line (Ctrl-Z and Enter on Windows).")
    # One byte past the limit is enough to refuse a list that is too large.
    content = sys.stdin.buffer.read(MOST_BYTES + 1)
    return muster_text(content, _PASTED, ANYWHERE, event=event, army=army)


def _show_reading(muster: Muster) -> None:
    if muster.force.reading:
        typer.echo(readings_text(muster.force.reading) + "\n")
    show_verdict(muster)


def _report_json(muster: Muster, output: str | None) -> dict[str, object]:
    reading = muster.force.reading
    lines = readings_json(reading) if reading else []
    return {**muster_json(muster, COMMAND_LINE), "lines": lines, "output": output}


def import_list(
    file: Annotated[
        str,
        typer.Argument(
            metavar="FILE", help="Text, a saved e-mail or a spreadsheet. - is standard input."
        ),
    ],
    army: ArmyOption = None,
    event_file: EventOption = None,
    output: ForceOutput = None,
    overwrite: Overwrite = False,
    as_json: AsJson = False,
) -> None:
    """Write a force file from a typed list, and show how each line was read."""
    event = event_at(event_file)
    if file == _STANDARD_INPUT:
        target = force_path(output, overwrite, _PASTED)
        muster = _muster_pasted(army, event)
    else:
        target = force_path(output, overwrite, Path(file).stem)
        muster = muster_file(Path(file), event=event, army=army)
    if not as_json:
        _show_reading(muster)
    saved = save_force(muster, target).force
    if as_json:
        show_json(_report_json(muster, saved.file))
    if saved.unread:
        lines = counted(len(saved.unread), "unread line")
        tell(f"It has {lines}, marked `# UNREAD:`, and is not legal while it has any.")
        raise typer.Exit(InvalidError.exit_status)
