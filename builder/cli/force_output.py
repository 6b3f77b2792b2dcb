"""Where a force that a command has made is written."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from ..files.force_file import read_force
from ..files.library import DATA_SUFFIXES, is_path
from ..files.saving import save, unused_path
from ..files.yaml_text import read_bytes
from ..model.problems import Problem, UserError
from ..muster import Muster
from ..muster import muster as mustered
from .terminal import tell

ForceOutput = Annotated[
    Path | None, typer.Option("--output", "-o", metavar="FILE", help="Where to write it. [default: in output/]")
]
Overwrite = Annotated[bool, typer.Option("--force", help="Let -o replace a file that exists.")]


def force_path(output: Path | None, overwrite: bool, stem: str) -> Path:
    if output is None:
        return unused_path(stem, ".yaml")
    if output.suffix.lower() not in DATA_SUFFIXES:
        raise UserError(Problem("A force's name ends in .yaml or .json. Choose another with -o.", file=str(output)))
    if output.exists() and not overwrite:
        raise UserError(
            Problem("It exists already. Choose another name, or add --force to replace it.", file=str(output))
        )
    return output


def save_force(muster: Muster, path: Path, above: str = "", below: str = "") -> Muster:
    """Write the force, and return its muster as it now stands on disk."""
    import json

    from ..files.comments import comments_in
    from ..files.force_text import force_data, force_text
    from ..files.references import beside

    force = muster.force

    def moved(name: str) -> str:
        """A path is relative to the force that names it, and the force has moved."""
        target = beside(force.file or "", name).absolute()
        same_drive = target.drive == path.absolute().drive
        return Path(os.path.relpath(target, path.parent) if same_drive else target).as_posix()

    army = moved(force.army) if is_path(force.army) else force.army
    force = replace(force, army=army, colours=tuple(map(moved, force.colours)))
    if path.suffix.lower() == ".json":
        text = json.dumps(force_data(force), indent=2, ensure_ascii=False)
    else:
        text = force_text(force, above, below, comments_in(read_bytes(Path(force.file))) if force.file else ())
    save(path, text.encode())
    tell(f"Wrote {path}")
    # Its new lines are wanted for any advice; its list, and any event, stay as they were.
    return mustered(read_force(path), muster.army)
