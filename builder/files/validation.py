"""Holding any kind of data file to its schema and its cross-references."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from .kinds import kind_in
from .library import DATA_SUFFIXES
from .located import Table
from .reader import read
from .references import References


def kind_of(path: Path) -> str:
    return kind_in(read(path, None))


def data_files(paths: Iterable[Path], deep: bool = False) -> Iterator[Path]:
    """The paths, with each folder replaced by the data files in it."""
    for path in paths:
        if path.is_dir():
            inside = path.rglob("*") if deep else path.iterdir()
            yield from sorted(each for each in inside if each.suffix.lower() in DATA_SUFFIXES and each.name[0] != ".")
        else:
            yield path


def ids_are_unique(data: Table) -> None:
    references = References()
    for section in ("personae", "colours", "units", "commanders", "options"):
        references.unique(data.get(section, ()), section.removesuffix("s"))
    references.settle()
