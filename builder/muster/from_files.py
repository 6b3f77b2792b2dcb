"""From paths to Musters."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..files.force_file import army_of, read_force
from ..files.library import find_army, is_path
from ..files.located import Table
from ..files.named_files import check_within_bounds, confined_to
from ..files.reader import read
from ..files.references import blamed_on
from ..files.validation import data_files, kind_of
from ..files.yaml_text import read_bytes
from ..model.army import Army
from ..model.problems import Problem, UserError
from .assemble import muster
from .result import Muster

if TYPE_CHECKING:
    from ..files.event_file import Event


def muster_file(path: Path, variant: str | None = None, event: "Event | None" = None) -> Muster:
    force = replace(read_force(path), variant=variant) if variant else read_force(path)
    if not event:
        return muster(force, army_of(force))
    army = event.army_for(force)
    with confined_to(path.parent):
        return muster(force, army)


def force_or_army(name: str, variant: str | None = None, event: "Event | None" = None) -> Muster | Army:
    path = Path(name)
    if (is_path(name) or path.is_file()) and kind_of(path) != "army":
        return muster_file(path, variant, event)
    army = find_army(name, variant=variant)
    return event.binding(army) if event else army


class Submission(NamedTuple):
    """One file among many: its muster, or why it has none."""

    path: Path
    muster: Muster | None
    error: UserError | None = None

    @property
    def player(self) -> str:
        return (self.muster and self.muster.force.player) or self.path.stem

    @property
    def problems(self) -> tuple[Problem, ...]:
        return self.muster.problems if self.muster else self.error.problems if self.error else ()

    @property
    def status(self) -> int:
        return self.error.exit_status if self.error else int(bool(self.muster and self.muster.errors))


def _is_something_else(path: Path) -> bool:
    """Whether it is a sound event, list, collection or the like, which may lie among the forces."""
    try:
        return (kind := kind_of(path)) != "force" and bool(read(path, kind))
    except UserError:
        return False


def _is_force_in_disguise(path: Path) -> bool:
    """Notepad adds .txt to a name, and mail may drop its ending."""
    if path.suffix.lower() not in (".txt", "") or path.name[0] == "." or path.is_symlink() or not path.is_file():
        return False
    try:
        return b"battalias:" in read_bytes(path).replace(b"\0", b"").lower()
    except UserError:
        return True


def _submission(path: Path, folder: Path | None, event: "Event | None") -> Submission | None:
    with ExitStack() as bounds:
        try:
            if folder:
                bounds.enter_context(confined_to(folder))
                with blamed_on(Table(str(path), 1), ""):
                    check_within_bounds(path, "What it links to")
                    if not path.is_file():
                        raise UserError("It is not a file. Remove it.")
        except UserError as error:
            return Submission(path, None, error)
        try:
            return Submission(path, muster_file(path, event=event))
        except UserError as error:
            return None if folder and _is_something_else(path) else Submission(path, None, error)


def submissions(paths: Iterable[Path], event: "Event | None" = None) -> Iterator[Submission]:
    """A folder stands for the forces in it, which may name no file outside it."""
    for path in paths:
        folder = path if path.is_dir() else None
        files = sorted((*data_files([path]), *filter(_is_force_in_disguise, path.iterdir() if folder else ())))
        found = [each for file in files if (each := _submission(file, folder, event))]
        empty = Problem("There is no force in it: no .yaml, .yml or .json file with an `army`.", file=str(path))
        yield from found or [Submission(path, None, UserError(empty))]
