"""From paths to Musters."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..files.disk.folders import Found, files_in, is_among, is_file, is_folder
from ..files.forces.force_file import army_of
from ..files.lists.library import file_key, find_army, is_path
from ..files.lists.named_files import confined_to
from ..model.army import Army
from ..model.force import Force
from ..model.names import printable
from ..model.problems import Problem, UserError
from ..muster.assemble import muster
from ..muster.result import Muster
from .entry_file import is_army_list, lists_named_in, other_kind, read_entry

if TYPE_CHECKING:
    from ..files.events.event_file import Event

# An entrant may send one of these in the belief that it is his force.
_MISTAKEN_FOR_FORCES = ("army", "collection", "event")


def muster_file(path: Path, variant: str | None = None, event: "Event | None" = None) -> Muster:
    force = read_entry(path)
    if variant:
        force = replace(force, variant=variant)
    if not event:
        return muster(force, army_of(force))
    army = event.army_for(force)
    with confined_to(path.parent):
        return muster(force, army)


def force_or_army(
    name: str, variant: str | None = None, event: "Event | None" = None
) -> Muster | Army:
    path = Path(name)
    if (is_path(name) or is_file(path)) and not is_army_list(path):
        return muster_file(path, variant, event)
    if event:
        return event.army_for(Force(name, (), variant=variant))
    return find_army(name, variant=variant)


class Submission(NamedTuple):
    """One file among many: its muster, or why it has none."""

    path: Path
    name: str  # its path from the folder that it was found in
    muster: Muster | None = None
    error: UserError | None = None

    @property
    def player(self) -> str:
        return (self.muster and self.muster.force.player) or self.name.removesuffix(
            self.path.suffix
        )

    @property
    def problems(self) -> tuple[Problem, ...]:
        return self.muster.problems if self.muster else self.error.problems if self.error else ()

    @property
    def status(self) -> int:
        return (
            self.error.exit_status if self.error else int(bool(self.muster and self.muster.errors))
        )


def _submission(found: Found, folder: Path | None, event: "Event | None") -> Submission:
    path, message = found
    name = printable(path.relative_to(folder).as_posix() if folder else path.name)
    if not message:
        try:
            with confined_to(folder) if folder else nullcontext():
                return Submission(path, name, muster_file(path, event=event))
        except UserError as error:
            return Submission(path, name, error=error)
        except Exception as error:
            # Not even a fault of the product's own may cost the other entrants their rows.
            message = f"Battalia failed on this file ({error!r}). Check it by hand, and please report the fault."
    return Submission(path, name, error=UserError(Problem("UNCODED", message, file=str(path))))


def _with_the_forces(failed: list[Path], event: "Event | None") -> set[Path]:
    """Those of the files that did not muster which are lists, colours and the like, and nobody's entry."""
    kinds = {path: kind for path in failed if (kind := other_kind(path))}
    if not event:
        return set(kinds)
    passed = {path for path, kind in kinds.items() if kind not in _MISTAKEN_FOR_FORCES}
    lists_in_use = {*map(file_key, event.allowed), *lists_named_in(failed)}
    for path, kind in kinds.items():
        if kind == "army" and file_key(path.name) in lists_in_use:
            passed.add(path)
    return passed


def _is_by_product(path: Path, entry_stems: set[str]) -> bool:
    """One force's print or export may be all that its player handed in, unless his force is there too."""
    from ..files.disk.own_output import is_copy_of_a_force, is_own_output

    return is_own_output(path) and (path.stem in entry_stems or not is_copy_of_a_force(path))


def _no_entries(
    failed: list[Path], entry_stems: set[str], event: "Event | None", being_written: Sequence[Path]
) -> set[Path]:
    known = [*being_written, Path(event.data.file)] if event else being_written
    ours = {path for path in failed if is_among(path, known) or _is_by_product(path, entry_stems)}
    return ours | _with_the_forces(failed, event)


def _in_folder(
    folder: Path, event: "Event | None", being_written: Sequence[Path]
) -> list[Submission]:
    files = list(files_in(folder))
    entries = [_submission(found, folder, event) for found in files]
    failed = [
        found.path
        for found, entry in zip(files, entries, strict=True)
        if entry.error and not found.obstacle
    ]
    stems = {entry.path.stem for entry in entries if entry.muster}
    passed = _no_entries(failed, stems, event, being_written) if failed else set()
    return [entry for entry in entries if entry.path not in passed]


def submissions(
    paths: Iterable[Path], event: "Event | None" = None, being_written: Sequence[Path] = ()
) -> Iterator[Submission]:
    """A folder stands for every file in it that could be an entry. Those may name no file outside it."""
    for path in paths:
        if not is_folder(path):
            yield _submission(Found(path), None, event)
        elif entries := _in_folder(path, event, being_written):
            yield from entries
        else:
            yield _submission(
                Found(path, "There is no force in it. Check the folder's name."), None, event
            )
