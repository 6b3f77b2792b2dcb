"""`fix` and `new`."""

from pathlib import Path
from typing import Annotated

import typer

from ..files.lists.library import find_army, is_path
from ..loading.from_files import muster_file
from ..report.json_reports import muster_json
from ..report.wording import UNPROVED, spending
from .force_output import ForceOutput, Overwrite, force_path, save_force
from .options import ArmyName, AsJson, EventOption, VariantOption, event_at
from .terminal import show_json, tell


def fix(
    force: Annotated[
        Path, typer.Argument(metavar="FORCE", help="A force file. It is left as it is.")
    ],
    event_file: EventOption = None,
    output: ForceOutput = None,
    overwrite: Overwrite = False,
    as_json: AsJson = False,
) -> None:
    """Make the fewest changes that make a force legal, in a new file."""
    from ..solve import mended

    before = muster_file(force, event=event_at(event_file))
    path = force_path(output, overwrite, f"{force.stem}-fixed")
    result = mended.fix(before)
    muster = save_force(result.muster, path) if result.changes or output else before
    if not result.proved_best:
        tell(UNPROVED)
    if as_json:
        show_json(
            {**muster_json(muster), "changes": result.changes, "proved_best": result.proved_best}
        )
    elif result.changes:
        typer.echo("\n".join((*result.changes, f"Now legal: {spending(muster)}.")))
    else:
        typer.echo(f"Legal already: {spending(muster)}. Nothing needs changing.")


def new(
    army_name: ArmyName,
    points: Annotated[
        int, typer.Option(min=1, max=100_000, metavar="N", help="The points limit.")
    ] = 500,
    variant: VariantOption = None,
    output: ForceOutput = None,
    overwrite: Overwrite = False,
) -> None:
    """Write a starter force, with comments that explain it and list the choices."""
    from ..report.starter import starter_advice, starter_catalogue
    from ..solve.brief import Brief
    from ..solve.build import build

    army = find_army(army_name, variant=variant)
    path = force_path(output, overwrite, f"my-{army.id}")
    built = build(Brief(army, points, list_path=army_name if is_path(army_name) else None))
    save_force(built.muster, path, starter_advice(army), starter_catalogue(army))
