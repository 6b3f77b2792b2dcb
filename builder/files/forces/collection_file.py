"""A collection file, as the number owned of each of a list's units."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ...model.army import Army
from ...model.force import Entry
from ...model.problems import Problem, UserError
from ...model.spelling import entry_spelt_out, units_meant
from ...model.units import Unit
from ..lists.library import bundled_armies, bundled_army
from ..text.cross_checks import CrossChecks
from ..text.located import Table
from ..text.reader import parse, read

MOST_OWNED = 1000  # of one unit, as in the schema


class Collection(NamedTuple):
    owned: dict[Unit, int]
    of_other_armies: list[str]


class SharedCollection(NamedTuple):
    """One collection, as the units of two armies."""

    owned: dict[Unit, int]
    enemy_owned: dict[Unit, int]
    twins: dict[Unit, Unit]  # the enemy's unit that is played with the same models
    of_other_armies: list[str]


class Lots(NamedTuple):
    """One collection, as several armies read it. Each line of it is one lot of models."""

    numbers: dict[str, int]  # by the line's name
    units: list[dict[str, Unit]]  # for each army, what it calls each line that it can use

    @property
    def of_other_armies(self) -> list[str]:
        used = {name for army_units in self.units for name in army_units}
        return [name for name in self.numbers if name not in used]


def _named_in_any_list(name: str) -> bool:
    return any(bundled_army(army.id).units.get(name) for army in bundled_armies())


def _known_to_any_list(name: str) -> bool:
    """By name or by synonym."""
    if _named_in_any_list(name):
        return True
    return any(units_meant(bundled_army(army.id), name) for army in bundled_armies())


def _unit_called(name: str, army: Army) -> Unit | None:
    """None if it is another army's. One list's name for a unit is never another's synonym."""
    if unit := army.units.get(name):
        return unit
    if _named_in_any_list(name):
        return None
    meant = entry_spelt_out(army, Entry(name)).unit
    if not army.units.get(meant) and _known_to_any_list(name):
        return None
    return army.units.find(meant, f"a unit of the {army.name} list")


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
    return _collection_from(read(path, "collection")["owned"], army)


def collection_in(content: bytes, file: str, army: Army) -> Collection:
    return _collection_from(parse(content, file, "collection")["owned"], army)


def collection_text(owned: Mapping[Unit, int]) -> str:
    return "owned:\n" + "".join(f"  {unit.id}: {number}\n" for unit, number in owned.items())


def _collection_from(table: Table, army: Army) -> Collection:
    units = _units_by_name(table, table, army)
    return Collection(_owned(table, units), [name for name in table if name not in units])


def read_lots(path: Path, armies: Sequence[Army]) -> Lots:
    table = read(path, "collection")["owned"]
    units = [_units_by_name(table, _names_open_to(table, army, armies), army) for army in armies]
    return Lots(dict(table), units)


def read_shared(path: Path, army: Army, enemy: Army) -> SharedCollection:
    """A line that names a unit in both lists is one lot of models."""
    lots = read_lots(path, [army, enemy])
    ours, theirs = lots.units
    return SharedCollection(
        owned=_owned(lots.numbers, ours),
        enemy_owned=_owned(lots.numbers, theirs),
        twins={unit: theirs[name] for name, unit in ours.items() if name in theirs},
        of_other_armies=lots.of_other_armies,
    )


def _names_open_to(table: Table, army: Army, armies: Sequence[Army]) -> list[str]:
    beside_each = [_open_beside(table, army, other) for other in armies if other is not army]
    return [name for name in table if all(name in names for names in beside_each)]


def _open_beside(table: Table, army: Army, other: Army) -> list[str]:
    """All but the other's names for units that this army lacks, or has its own line for."""
    with_own_line = {army.units.get(name) for name in table if not other.units.get(name)}
    names = []
    for name in table:
        unit = army.units.get(name)
        if not other.units.get(name) or (unit and unit not in with_own_line):
            names.append(name)
    return names


def _owned(numbers: Mapping[str, int], units: Mapping[str, Unit]) -> dict[Unit, int]:
    return {unit: numbers[name] for name, unit in units.items()}


def _units_by_name(table: Table, names: Iterable[str], army: Army) -> dict[str, Unit]:
    """Other armies' units are left out."""
    checks = CrossChecks()
    units: dict[str, Unit] = {}
    for name in names:
        try:
            unit = _unit_called(name, army)
        except UserError as error:
            checks.problems += (table.placed(problem, name) for problem in error.problems)
            continue
        if not unit:
            continue
        if unit in units.values():
            finding = f"{unit.name} is named twice."
            checks.fault(table, "owned-twice", finding, "Keep one line, with the total.", key=name)
        units[name] = unit
    checks.settle()
    return units
