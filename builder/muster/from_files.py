"""From a path to a Muster, or to a verdict on any data file."""

from dataclasses import replace
from pathlib import Path

from ..files.force_file import army_of, read_force
from ..files.library import army_at, bundled_army, find_army, is_path
from ..files.reader import read
from ..files.rules_file import rule_set_from
from ..files.validation import ids_are_unique, kind_of
from ..model.army import Army
from ..model.problems import InvalidError, Problem
from .assemble import muster
from .result import Muster


def muster_file(path: Path, variant: str | None = None) -> Muster:
    force = replace(read_force(path), variant=variant) if variant else read_force(path)
    return muster(force, army_of(force))


def force_or_army(name: str, variant: str | None = None) -> Muster | Army:
    path = Path(name)
    if (is_path(name) or path.is_file()) and kind_of(path) != "army":
        return muster_file(path, variant)
    return find_army(name, variant=variant)


def validate_file(path: Path) -> list[Problem]:
    """Advice on a valid file. An invalid one raises."""
    from ..files.colours_file import regiments_from

    match kind := kind_of(path):
        case "force":
            if unknown := muster_file(path).unknown_names:
                raise InvalidError(*unknown)
        case "army":
            army_at(path, always_validate=True)
        case "variant":
            data = read(path, kind, always_validate=True)
            for each in data["armies"]:
                bundled_army(each["army"], data["id"])
        case "rules":
            rule_set_from(read(path, kind, always_validate=True))
        case "colours":
            regiments_from(read(path, kind, always_validate=True))
        case _:
            ids_are_unique(read(path, kind, always_validate=True))
    return []
