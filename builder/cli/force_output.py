"""Where a force that a command has made is written."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from ..files.disk.saving import OUTPUT_FOLDER, existing_size, followed, numbered, save, save_new
from ..files.forces.force_file import read_force
from ..files.lists.library import DATA_SUFFIXES, is_path
from ..files.text.cross_checks import beside
from ..files.text.yaml_text import read_bytes
from ..model.force import Force
from ..model.problems import Problem, UserError
from ..muster import Muster
from ..muster import muster as mustered
from .terminal import tell

ForceOutput = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="FILE", help="Where to write it. [default: in output/]"),
]
Overwrite = Annotated[bool, typer.Option("--force", help="Let -o replace a file that exists.")]


class ForceTarget(NamedTuple):
    path: Path
    overwrite: bool = False
    is_default: bool = False  # so it gets a number if it is taken


def _exists_already(path: Path) -> UserError:
    message = "It exists already. Choose another name, or add --force to replace it."
    return UserError(Problem("UNCODED", message, file=str(path)))


def force_path(
    output: Path | None, overwrite: bool, stem: str, with_print: bool = False
) -> ForceTarget:
    """Refuses a place that will not do, before the slow work. Nothing is created until the force is saved."""
    if output is None:
        return ForceTarget(OUTPUT_FOLDER / f"{stem}.yaml", is_default=True)
    if output.suffix.lower() not in DATA_SUFFIXES:
        raise UserError(
            Problem(
                "UNCODED",
                "A force's name ends in .yaml or .json. Choose another with -o.",
                file=str(output),
            )
        )
    if existing_size(output) is not None and not overwrite:
        raise _exists_already(output)
    if with_print:
        from .saving import check_output

        check_output(output.with_suffix(".pdf"), overwrite)
    return ForceTarget(output, overwrite)


def print_beside(saved: Muster) -> Path:
    """Where the PDF of a force that has just been saved belongs."""
    return Path(saved.force.file or "force").with_suffix(".pdf")


def _write(target: ForceTarget, content: bytes) -> Path:
    if target.is_default:
        # A name is free only if its PDF's is too.
        names = (
            path for path in numbered(target.path) if not os.path.lexists(path.with_suffix(".pdf"))
        )
        return next(path for path in names if save_new(path, content))
    if target.overwrite:
        save(target.path, content)
    elif not save_new(followed(target.path) if target.path.is_symlink() else target.path, content):
        raise _exists_already(target.path)
    return target.path


def _moved_to(folder: Path, force: Force) -> Force:
    """A path is relative to the force that names it, and the force has moved."""

    def moved(name: str) -> str:
        target = beside(force.file or "", name).absolute()
        same_drive = target.drive == folder.absolute().drive
        return Path(os.path.relpath(target, folder) if same_drive else target).as_posix()

    army = moved(force.army) if is_path(force.army) else force.army
    return replace(force, army=army, colours=tuple(map(moved, force.colours)))


def save_force(muster: Muster, target: ForceTarget, above: str = "", below: str = "") -> Muster:
    """Write the force, and return its muster as it now stands on disk."""
    import json

    from ..files.forces.force_text import force_data, force_text
    from ..files.text.comments import notes_in

    force = _moved_to(target.path.parent, muster.force)
    notes = notes_in(read_bytes(Path(force.file))) if force.file else None
    as_json = target.path.suffix.lower() == ".json"
    if as_json:
        text = json.dumps(force_data(force), indent=2, ensure_ascii=False)
    else:
        text = force_text(force, above, below, notes)
    path = _write(target, text.encode())
    tell(f"Wrote {path}")
    if as_json and notes and notes.has_comments():
        tell(
            f"JSON cannot hold comments, so those in {force.file} are left out. A name that ends in .yaml keeps them."
        )
    # Its new lines are wanted for any advice; its list, and any event, stay as they were.
    return mustered(read_force(path), muster.army)
