"""Where a force that a command has made is written."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from ..files.disk.folders import is_file
from ..files.disk.saving import OUTPUT_FOLDER, existing_size, followed, numbered, save, save_new
from ..files.forces.force_file import read_force
from ..files.lists.library import DATA_SUFFIXES, is_path
from ..files.text.cross_checks import beside
from ..loading import remuster
from ..loading.allies import with_allies_renamed
from ..model.force import Force
from ..model.problems import Problem, UserError
from ..muster import Muster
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
    remedy = "Choose another name, or add --force to replace it."
    return UserError(Problem("output-exists", "It exists already.", remedy, file=str(path)))


def force_path(
    output: Path | None, overwrite: bool, stem: str, with_print: bool = False
) -> ForceTarget:
    """Refuses a place that will not do, before the slow work. It creates nothing."""
    if output is None:
        return ForceTarget(OUTPUT_FOLDER / f"{stem}.yaml", is_default=True)
    if output.suffix.lower() not in DATA_SUFFIXES:
        finding = "A force's name ends in .yaml or .json."
        remedy = "Choose another with -o."
        raise UserError(Problem("wrong-ending", finding, remedy, file=str(output)))
    if is_file(output) and followed(output).suffix.lower() not in DATA_SUFFIXES:
        finding = "It is a link to another kind of file, and this command will not replace it."
        remedy = "Choose another name with -o."
        raise UserError(Problem("output-is-link", finding, remedy, file=str(output)))
    if existing_size(output) is not None:
        from ..files.disk.games_on_disk import refuse_to_replace_games

        refuse_to_replace_games(output)
        if not overwrite:
            raise _exists_already(output)
    if with_print:
        from .saving import check_output, usual_suffix

        check_output(output.with_suffix(usual_suffix()), overwrite)
    return ForceTarget(output, overwrite)


def print_beside(saved: Muster) -> Path:
    """Where the print of a force that has just been saved belongs."""
    from .saving import usual_suffix

    return Path(saved.force.file or "force").with_suffix(usual_suffix())


def _write_under_free_name(wished: Path, content: bytes) -> Path:
    names = numbered(wished)
    while True:
        path = next(names)
        # A name is free only if its print's is too.
        is_printed = any(os.path.lexists(path.with_suffix(end)) for end in (".pdf", ".html"))
        if not is_printed and save_new(path, content):
            return path


def _write(target: ForceTarget, content: bytes) -> Path:
    path = target.path
    if target.is_default:
        return _write_under_free_name(path, content)
    if target.overwrite:
        save(path, content)
        return path
    real_path = followed(path) if path.is_symlink() else path
    if not save_new(real_path, content):
        raise _exists_already(path)
    return path


def _moved_to(folder: Path, muster: Muster) -> Muster:
    """A path is relative to the force that names it, and the force has moved."""
    force = muster.force

    def moved(name: str) -> str:
        target = beside(force.file or "", name).absolute()
        same_drive = target.drive == folder.absolute().drive
        return Path(os.path.relpath(target, folder) if same_drive else target).as_posix()

    def moved_list(reference: str) -> str:
        return moved(reference) if is_path(reference) else reference

    at_home = replace(force, army=moved_list(force.army), colours=tuple(map(moved, force.colours)))
    return with_allies_renamed(replace(muster, force=at_home), moved_list)


def _refuse_unread_in_json(force: Force, path: Path) -> None:
    if force.unread and _is_json(path):
        finding = "JSON cannot hold the unread lines, which are kept as comments."
        remedy = "Choose a name that ends in .yaml."
        raise UserError(Problem("unread-in-json", finding, remedy, file=str(path)))


def _is_json(path: Path) -> bool:
    return path.suffix.lower() == ".json"


def save_force(muster: Muster, target: ForceTarget, above: str = "", below: str = "") -> Muster:
    """Write the force, and return its muster as it now stands on disk."""
    import json

    from ..files.forces.force_data import force_data
    from ..files.forces.force_text import force_text
    from ..files.text.comments import comments_in

    _refuse_unread_in_json(muster.force, target.path)
    muster = _moved_to(target.path.parent, muster)
    force = muster.force
    comments = comments_in(force.content) if force.content else None
    as_json = _is_json(target.path)
    if as_json:
        text = json.dumps(force_data(force), indent=2, ensure_ascii=False)
    else:
        text = force_text(force, above, below, comments)
    path = _write(target, text.encode())
    tell(f"Wrote {path}")
    if as_json and comments and comments.has_comments():
        tell(
            f"JSON cannot hold comments, so those in {force.file} are left out. "
            "A name that ends in .yaml keeps them."
        )
    # Its new lines are wanted for any advice; its list, and any event, stay as they were.
    return remuster(muster, read_force(path))
