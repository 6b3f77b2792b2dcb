"""Finding data files, and telling their kinds apart."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from ..files.lists.library import DATA_SUFFIXES
from ..files.text.kinds import kind_in
from ..files.text.reader import read
from ..files.text.schemas import keys_of
from ..model.problems import UserError


def kind_of(path: Path) -> str:
    return kind_in(read(path, None))


def is_army_list(path: Path) -> bool:
    """Whether it is meant as a list, sound or not."""
    try:
        return kind_of(path) == "army"
    except UserError:
        return False


def is_event_file(path: Path) -> bool:
    """Likewise. An event needs no key at all, so one with only a name or a date counts too."""
    if path.suffix.lower() not in DATA_SUFFIXES:
        return False
    try:
        data = read(path, None)
    except UserError:
        return False
    # A force's battalias and a battle's sides are lists.
    has_a_list = any(isinstance(value, list) for value in data.values())
    return kind_in(data) == "event" or (data.keys() <= keys_of("event") and not has_a_list)


def _is_data_file(path: Path) -> bool:
    return path.suffix.lower() in DATA_SUFFIXES and not path.name.startswith(".")


def data_files(paths: Iterable[Path], deep: bool = False) -> Iterator[Path]:
    """The paths, with each folder replaced by the data files in it."""
    for path in paths:
        if path.is_dir():
            inside = path.rglob("*") if deep else path.iterdir()
            yield from sorted(filter(_is_data_file, inside))
        else:
            yield path
