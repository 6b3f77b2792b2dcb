"""`build`."""

from typing import Annotated

import typer

from ..files.library import find_army
from ..press.settings import Paper, Settings
from ..report.shapes import muster_json
from .checking import show_muster
from .force_output import ForceOutput, Overwrite, force_path, save_force
from .lists import ArmyName
from .printing import PaperOption, write_print
from .terminal import AsJson, show_json, tell


def build(
    army_name: ArmyName,
    points: Annotated[int, typer.Option(min=1, max=100_000, help="The points limit.")],
    seed: Annotated[int | None, typer.Option(min=0, help="The same seed gives the same force.")] = None,
    output: ForceOutput = None,
    overwrite: Overwrite = False,
    also_print: Annotated[bool, typer.Option("--print", help="Make its PDF too.")] = False,
    paper: PaperOption = Paper.A4,
    as_json: AsJson = False,
) -> None:
    """Make a legal force."""
    from random import randrange

    from ..solve import build as solver
    from ..solve.brief import Brief

    army = find_army(army_name)
    path = force_path(output, overwrite, f"{army.id}-{points}")
    if seed is None:
        seed = randrange(10_000)
        tell(f"Seed {seed}; --seed {seed} builds this force again.")
    built = solver.build(Brief(army, points, seed))
    muster = save_force(built.muster, path, f"Built with seed {seed}. Edit it freely, then run `battalia check` on it.")
    if as_json:
        show_json({**muster_json(muster), "seed": seed, "proved_best": built.proved_best})
    else:
        show_muster(muster)
    if also_print:
        write_print(muster, Settings(paper=paper), path.with_suffix(".pdf"))
