"""A collection file, as the number owned of each of a list's units."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ...model.army import Army
from ...model.problems import Problem, UserError
from ...model.units import Unit
from ..lists.library import bundled_armies, bundled_army
from ..text.cross_checks import CrossChecks
from ..text.located import Table
from ..text.reader import read


class Collection(NamedTuple):
    owned: dict[Unit, int]
    of_other_armies: list[str]


def _known_to_any_list(name: str) -> bool:
    return any(bundled_army(each.id).units.get(name) for each in bundled_armies())


def names_in_no_list(owned: Table) -> list[Problem]:
    message = '"{}" is a unit of no bundled list. Check its spelling, unless it is from a list of your own.'
    return [
        replace(owned.problem("UNCODED", message.format(name), key=name), severity="advice")
        for name in owned
        if not _known_to_any_list(name)
    ]


def read_collection(path: Path, army: Army) -> Collection:
    table = read(path, "collection")["owned"]
    checks = CrossChecks()
    collection = Collection({}, [])
    for name, number in table.items():
        try:
            unit = army.units.find(name, f"a unit of the {army.name} list")
        except UserError as error:
            if _known_to_any_list(name):
                collection.of_other_armies.append(name)
            else:
                checks.fault(table, "UNCODED", str(error), key=name)
            continue
        if unit in collection.owned:
            checks.fault(
                table,
                "UNCODED",
                f"{unit.name} is named twice. Keep one line, with the total.",
                key=name,
            )
        collection.owned[unit] = number
    checks.settle()
    return collection
