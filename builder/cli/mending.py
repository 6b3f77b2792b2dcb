"""`fix` and `new`."""

from pathlib import Path
from typing import Annotated

import typer

from ..api.briefs import MOST_POINTS, list_named
from ..loading import muster_file
from ..report.json_reports import muster_json
from ..report.wording import UNPROVED, spending
from .force_output import ForceOutput, Overwrite, force_path, save_force
from .options import ArmyName, ArmyOption, AsJson, EventOption, VariantOption, event_at
from .terminal import show_json, tell
from .voice import COMMAND_LINE

_NEXT_STEPS = (
    "Change anything below, then run `battalia check` on this file; `battalia print` prints it.\n"
    "Raise `points` and run `battalia build --from` on it to have the rest chosen for you."
)


def fix(
    force: Annotated[
        Path,
        typer.Argument(metavar="FORCE", help="A force file or a typed list. It is left as it is."),
    ],
    army: ArmyOption = None,
    event_file: EventOption = None,
    output: ForceOutput = None,
    overwrite: Overwrite = False,
    as_json: AsJson = False,
) -> None:
    """Make a force legal with a few small changes, in a new file."""
    from ..solve import mended

    before = muster_file(force, event=event_at(event_file), army=army)
    path = force_path(output, overwrite, f"{force.stem}-fixed")
    result = mended.fix(before)
    muster = save_force(result.muster, path) if result.changes or output else before
    if not result.proved_best:
        tell(UNPROVED)
    if as_json:
        report = muster_json(muster, COMMAND_LINE)
        show_json({**report, "changes": result.changes, "proved_best": result.proved_best})
    elif result.changes:
        typer.echo("\n".join((*result.changes, f"Now legal: {spending(muster)}.")))
    else:
        typer.echo(f"Legal already: {spending(muster)}. Nothing needs changing.")


def new(
    army_name: ArmyName,
    points: Annotated[
        int, typer.Option(min=1, max=MOST_POINTS, metavar="N", help="The points limit.")
    ] = 500,
    variant: VariantOption = None,
    output: ForceOutput = None,
    overwrite: Overwrite = False,
) -> None:
    """Write a starter force, with comments that explain it and list the choices."""
    from ..report.starter import starter_advice, starter_catalogue
    from ..solve.brief import Brief
    from ..solve.build import build

    army, list_path = list_named(army_name, variant, event=None)
    path = force_path(output, overwrite, f"my-{army.id}")
    built = build(Brief(army, points, list_path=list_path))
    save_force(built.muster, path, starter_advice(army, _NEXT_STEPS), starter_catalogue(army))
