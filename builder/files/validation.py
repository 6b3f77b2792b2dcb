"""Holding any kind of data file to its schema and its cross-references."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from .library import DATA_SUFFIXES
from .located import Table
from .reader import read
from .references import References

# A file's kind is the first of these that it has a telling key of. One with none is taken for a force.
_TELLING_KEYS = {
    "force": {"army"},
    "collection": {"owned"},
    "rules": {"stats", "types", "weapons"},
    "variant": {"credit"},
    "reference": {"sections"},
    "army": {"id", "system", "extends"},
    "colours": {"colours"},
    "shared": {"units", "commanders"},
    "event": {"armies", "points", "battalias", "units_per_battalia", "share", "banned", "limits", "lift"},
}


def kind_of(path: Path) -> str:
    data = {key.lower(): value for key, value in read(path, None).items()}
    if isinstance(data.get("battalias"), list):
        return "force"
    if "personae" in data and _TELLING_KEYS["army"].isdisjoint(data):
        return "personae" if isinstance(data["personae"], list) else "event"
    return next((kind for kind, telling in _TELLING_KEYS.items() if not telling.isdisjoint(data)), "force")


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
