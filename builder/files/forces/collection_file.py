"""A collection file, as the number owned of each of a list's units."""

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
    return any(bundled_army(army.id).units.get(name) for army in bundled_armies())


def names_in_no_list(owned: Table) -> list[Problem]:
    problems = []
    for name in owned:
        if not _known_to_any_list(name):
            problem = Problem(
                "unit-in-no-list",
                f'"{name}" is a unit of no bundled list.',
                "Check its spelling, unless it is from a list of your own.",
                severity="advice",
                subject=name,
            )
            problems.append(owned.placed(problem, name))
    return problems


def read_collection(path: Path, army: Army) -> Collection:
    table = read(path, "collection")["owned"]
    checks = CrossChecks()
    collection = Collection(owned={}, of_other_armies=[])
    for name, number in table.items():
        try:
            unit = army.units.find(name, f"a unit of the {army.name} list")
        except UserError as error:
            if _known_to_any_list(name):
                collection.of_other_armies.append(name)
            else:
                checks.problems += (table.placed(problem, name) for problem in error.problems)
            continue
        if unit in collection.owned:
            finding = f"{unit.name} is named twice."
            checks.fault(table, "owned-twice", finding, "Keep one line, with the total.", key=name)
        collection.owned[unit] = number
    checks.settle()
    return collection
