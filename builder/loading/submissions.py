"""Many forces at once: each file that is handed in, mustered or with the reason why not."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..files.disk.folders import files_in, is_folder
from ..files.sources import Disk
from ..model.force import Force
from ..model.names import printable
from ..model.problems import InvalidError, Problem, UserError
from ..muster import Muster
from .forces import muster_file
from .reading_ahead import reading_ahead
from .trays import OnDisk, Tray

if TYPE_CHECKING:
    from ..files.events.event_file import Event


class Submission(NamedTuple):
    """One file among many: its muster, or why it has none."""

    path: Path
    name: str  # its path from the folder that it was found in
    muster: Muster | None = None
    error: UserError | None = None
    duplicate: Problem | None = None  # under an event, that its player has another list

    @property
    def named_player(self) -> str | None:
        return self.muster.force.player if self.muster else None

    @property
    def player(self) -> str:
        return self.named_player or self.name.removesuffix(self.path.suffix)

    @property
    def entrant(self) -> str:
        """What a tournament calls the player: fay, if he is known only by "fay v2.txt"."""
        from .duplicates import name_from_file

        return self.named_player or name_from_file(self)

    @property
    def nameless(self) -> Problem | None:
        """Under an event, advice that neither the list nor its file's name says whose it is."""
        if not self.muster or not self.muster.army.event or self.named_player:
            return None
        from .duplicates import may_name_a_player

        if may_name_a_player(self.player, self):
            return None
        finding = f'"{self.player}" is only the name of the file, and no player\'s.'
        remedy = "Give the entry its player's name."
        return Problem("no-player", finding, remedy, file=str(self.path), severity="advice")

    @property
    def own_problems(self) -> tuple[Problem, ...]:
        """Those that it would have alone."""
        if self.muster:
            return self.muster.problems
        return self.error.problems if self.error else ()

    @property
    def problems(self) -> tuple[Problem, ...]:
        if self.duplicate:
            return (*self.own_problems, self.duplicate)
        return self.own_problems

    @property
    def legal(self) -> bool:
        return bool(self.muster and self.muster.legal and not self.duplicate)

    @property
    def status(self) -> int:
        """The exit status that it deserves."""
        if self.error:
            return self.error.exit_status
        if self.duplicate or (self.muster and self.muster.errors):
            return InvalidError.exit_status
        return 0


def _name(path: Path, folder: Path | None) -> str:
    return printable(path.relative_to(folder).as_posix() if folder else path.name)


def _unread(path: Path, folder: Path | None, problem: Problem) -> Submission:
    return Submission(path, _name(path, folder), error=UserError(problem.at(str(path), None)))


def attempted(path: Path, name: str, muster: Callable[[], Muster]) -> Submission:
    try:
        return Submission(path, name, muster())
    except UserError as error:
        return Submission(path, name, error=error)
    except Exception as error:
        # Not even a fault of the product's own may cost the other entrants their rows.
        finding = f"Battalia failed on this file ({error!r})."
        remedy = "Check it by hand, and please report the fault."
        fault = Problem("own-fault", finding, remedy, file=str(path))
        return Submission(path, name, error=UserError(fault))


def _submission(
    path: Path,
    folder: Path | None,
    event: "Event | None",
    army: str | None,
    already_read: Force | None = None,
) -> Submission:
    def muster() -> Muster:
        source = Disk(folder)
        return muster_file(path, event=event, source=source, army=army, already_read=already_read)

    return attempted(path, _name(path, folder), muster)


def _one_of_many(
    path: Path,
    folder: Path | None,
    event: "Event | None",
    army: str | None,
    already_read: Force | None = None,
) -> Submission:
    """It keeps any army that it names."""
    entry = _submission(path, folder, event, army, already_read)
    if any(problem.code == "other-army" for problem in entry.problems):
        return _submission(path, folder, event, None)
    return entry


def passed_over(
    entries: Sequence[Submission], event: "Event | None", being_written: Sequence[Path], tray: Tray
) -> set[Path]:
    mustered = {entry.path: entry.muster for entry in entries if entry.muster}
    failed = [entry.path for entry in entries if entry.error]
    typed = [path for path, muster in mustered.items() if muster.force.reading]
    if not failed and not typed:
        return set()
    from .bystanders import bystanders

    return bystanders(failed, typed, list(mustered), event, being_written, tray)


def _in_folder(
    folder: Path, event: "Event | None", being_written: Sequence[Path], army: str | None
) -> list[Submission]:
    entries = []
    opened = []
    files = list(files_in(folder))
    readable = [found.path for found in files if not found.obstacle]
    with reading_ahead(readable, folder, event, army) as read_ahead:
        for path, obstacle in files:
            if obstacle:
                entries.append(_unread(path, folder, obstacle))
                continue
            entry = _one_of_many(path, folder, event, army, read_ahead(path))
            entries.append(entry)
            opened.append(entry)
    no_entries = passed_over(opened, event, being_written, OnDisk())
    return [entry for entry in entries if entry.path not in no_entries]


def _at_paths(
    paths: Sequence[Path], event: "Event | None", being_written: Sequence[Path], army: str | None
) -> Iterator[Submission]:
    submit = _one_of_many if len(paths) > 1 else _submission
    for path in paths:
        if not is_folder(path):
            yield submit(path, None, event, army)
        elif entries := _in_folder(path, event, being_written, army):
            yield from entries
        else:
            empty = Problem("empty-folder", "There is no force in it.", "Check the folder's name.")
            yield _unread(path, None, empty)


def _without_event_papers(entries: list[Submission]) -> list[Submission]:
    """The shell names the games file too for `entries/*`. Alone, it is told what it is."""
    others = [
        entry
        for entry in entries
        if all(problem.code != "is-an-event-paper" for problem in entry.problems)
    ]
    return others or entries


def with_duplicates_marked(entries: list[Submission], event: "Event | None") -> list[Submission]:
    """Outside an event, a player may have as many forces as he likes."""
    if not event or len(entries) == 1:
        return entries
    from .duplicates import from_one_player, two_lists

    marks: dict[Path, Problem] = {}
    for group in from_one_player(entries):
        problem = two_lists(group)
        marks |= {entry.path: problem.at(str(entry.path), None) for entry in group}
    if not marks:
        return entries
    return [entry._replace(duplicate=marks.get(entry.path)) for entry in entries]


def submissions(
    paths: Iterable[Path],
    event: "Event | None" = None,
    being_written: Sequence[Path] = (),
    *,
    army: str | None = None,
) -> list[Submission]:
    """A folder stands for each file in it that could be an entry. None may name one outside it."""
    entries = _without_event_papers(list(_at_paths(list(paths), event, being_written, army)))
    return with_duplicates_marked(entries, event)
