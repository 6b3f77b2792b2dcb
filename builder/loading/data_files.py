"""Holding any kind of data file to its schema and its cross-references."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from ..files.lists.library import DATA_SUFFIXES
from ..files.text.cross_checks import CrossChecks
from ..files.text.kinds import kind_in
from ..files.text.located import Table
from ..files.text.reader import read


def kind_of(path: Path) -> str:
    return kind_in(read(path, None))


def data_files(paths: Iterable[Path], deep: bool = False) -> Iterator[Path]:
    """The paths, with each folder replaced by the data files in it."""
    for path in paths:
        if path.is_dir():
            inside = path.rglob("*") if deep else path.iterdir()
            yield from sorted(
                each
                for each in inside
                if each.suffix.lower() in DATA_SUFFIXES and each.name[0] != "."
            )
        else:
            yield path


def ids_are_unique(data: Table) -> None:
    checks = CrossChecks()
    for section in ("personae", "colours", "units", "commanders", "options"):
        checks.unique(data.get(section, ()), section.removesuffix("s"))
    checks.settle()
