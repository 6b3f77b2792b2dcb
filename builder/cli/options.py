"""Arguments that several commands take."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, overload

import typer

from ..files.lists.library import bundled_armies
from ..files.text.yaml_text import read_bytes
from ..model.army import Army
from ..model.units import Unit
from .terminal import tell, tell_problem

if TYPE_CHECKING:
    from ..files.events.event_file import Event


def army_ids(incomplete: str) -> list[str]:
    return [army.id for army in bundled_armies() if army.id.startswith(incomplete)]


ArmyName = Annotated[
    str,
    typer.Argument(
        metavar="ARMY",
        autocompletion=army_ids,
        help="An id from `battalia armies`, or your own list's path.",
    ),
]
ArmyOption = Annotated[
    str | None,
    typer.Option(
        "--army",
        metavar="ARMY",
        autocompletion=army_ids,
        help="The army of a typed list or spreadsheet that does not name one.",
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Report as JSON.")]
AsCsv = Annotated[bool, typer.Option("--csv", help="Report as CSV.")]
EventOption = Annotated[
    Path | None, typer.Option("--event", metavar="FILE", help="An event whose rules bind too.")
]
OwnedOption = Annotated[
    Path | None, typer.Option("--owned", metavar="FILE", help="Your collection of units.")
]
VariantOption = Annotated[
    str | None, typer.Option(metavar="ID", help="Amendments to play under, such as ecw-cavalry.")
]


@overload
def event_at(path: Path) -> "Event": ...
@overload
def event_at(path: None) -> None: ...
def event_at(path: Path | None) -> "Event | None":
    if path is None:
        return None
    from ..files.events.event_file import read_event
    from ..files.text.cut_short import text_cut_short

    event = read_event(path)
    for advice in text_cut_short(read_bytes(path), str(path)):
        tell_problem(advice)
    return event


def collection(path: Path | None, army: Army) -> dict[Unit, int] | None:
    if path is None:
        return None
    from ..files.forces.collection_file import read_collection

    owned, others = read_collection(path, army)
    if others:
        tell(f"Not counted, since {army.name} has no unit so named: {', '.join(others)}.")
    return owned
