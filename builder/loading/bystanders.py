"""The files in a folder of entries that are nobody's entry: lists, colours, prints and the like."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from ..files.lists.library import file_key, is_path
from ..files.text.cross_checks import beside
from ..files.text.kinds import kind_in
from ..files.text.located import Table
from ..files.text.reader import parse
from ..model.problems import UserError
from .battle_names import is_battle
from .event_papers import is_event_paper
from .trays import Tray

if TYPE_CHECKING:
    from ..files.events.event_file import Event

# An entrant may send one of these in the belief that it is his force.
_MISTAKEN_FOR_FORCES = ("army", "collection", "event")
# A file with no other keys passes for an event, but may be all that arrived of a force.
_KEYS_OF_A_FORCE_TOO = {"format", "name", "points", "break_at"}
_MAP_SUFFIXES = (".png", ".jpg", ".jpeg")


def _read(path: Path, kind: str | None, tray: Tray) -> Table:
    return parse(tray.content(path), str(path), kind)


def _other_kind(path: Path, tray: Tray) -> str | None:
    """Its kind, if it is a sound file that cannot be a force."""
    try:
        kind = kind_in(_read(path, None, tray))
        if kind == "force" or _read(path, kind, tray).keys() <= _KEYS_OF_A_FORCE_TOO:
            return None
    except UserError:
        return None
    return kind


def _lists_named_in(paths: Iterable[Path], tray: Tray) -> set[str]:
    """The `file_key` of each list's file that these forces use, or that these lists extend."""
    names = []
    for path in paths:
        try:
            data = {key.lower(): value for key, value in _read(path, None, tray).items()}
        except UserError:
            continue
        names += [data.get("army"), data.get("extends")]
    return {file_key(name) for name in names if isinstance(name, str) and is_path(name)}


def _supporting_files(failed: Sequence[Path], event: "Event | None", tray: Tray) -> set[Path]:
    """Lists, colours and the like. For an event, one that may be somebody's entry is left out."""
    kinds = {path: _other_kind(path, tray) for path in failed}
    sound = {path for path in failed if kinds[path]}
    if not event:
        return sound
    lists_in_use = {*map(file_key, event.allowed), *_lists_named_in(failed, tray)}
    supporting = set()
    for path in sound:
        is_list_in_use = kinds[path] == "army" and file_key(path.name) in lists_in_use
        if is_list_in_use or kinds[path] not in _MISTAKEN_FOR_FORCES:
            supporting.add(path)
    return supporting


def _battles_and_maps(failed: Sequence[Path], tray: Tray) -> set[Path]:
    """Sound or not, since an unfinished battle is no more an entry than a finished one."""
    found = set()
    for path in failed:
        with suppress(UserError):
            if not is_battle(tray.content(path), str(path)):
                continue
            data = {key.lower(): value for key, value in _read(path, None, tray).items()}
            if "sides" in data:
                found.add(path)
            if isinstance(data.get("map"), str):
                named = beside(path, data["map"])
                found.update(file for file in failed if _is_picture(file, named, tray))
    return found


def _is_picture(file: Path, named: Path, tray: Tray) -> bool:
    return file.suffix.lower() in _MAP_SUFFIXES and tray.is_among(file, [named])


def _by_products(paths: Iterable[Path], mustered: Iterable[Path], tray: Tray) -> set[Path]:
    """A force's print or export may be all that its player sent, unless the force is there too."""
    ours = set(filter(tray.is_own_output, paths))
    # Of several exports with no force beside them, one that can be read stands for the rest.
    entries: dict[Path, Path] = {}
    for path in sorted(mustered, key=lambda path: path in ours):
        entries.setdefault(path.with_suffix(""), path)
    force_stems = {path.stem for path in entries.values() if path not in ours}
    by_products = set()
    for path in ours:
        is_spare = path.stem in force_stems or entries.get(path.with_suffix(""), path) != path
        if is_spare or not tray.is_copy_of_a_force(path):
            by_products.add(path)
    return by_products


def _is_event_paper(path: Path, tray: Tray) -> bool:
    try:
        return is_event_paper(tray.content(path), path.name)
    except UserError:
        return False


def bystanders(
    failed: Sequence[Path],
    typed: Sequence[Path],
    mustered: Sequence[Path],
    event: "Event | None",
    being_written: Sequence[Path],
    tray: Tray,
) -> set[Path]:
    """Those of the failed files and the typed lists which need no row in a report."""
    known = list(being_written)
    if event:
        known.append(Path(event.data.file))
    ours = {path for path in failed if tray.is_among(path, known)}
    ours |= _battles_and_maps(failed, tray)
    ours.update(path for path in (*failed, *typed) if _is_event_paper(path, tray))
    ours |= _by_products([*failed, *typed], mustered, tray)
    return ours | _supporting_files(failed, event, tray)
