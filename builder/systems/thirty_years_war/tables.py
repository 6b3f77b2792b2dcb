"""The numbers of the reference sheet."""

from functools import cache
from typing import NamedTuple

from ...files.lists.reference_file import reference
from ...model.reference import Row, Section
from ...model.units import Unit

ROUTED = "routed"
DISORDER = "disorder"


class Band(NamedTuple):
    reach: float  # 0 is contact
    score: int


class Result(NamedTuple):
    """What one victorious unit does to the loser."""

    killed: int
    wounded: int
    fate: str


def section(section_id: str) -> Section:
    return reference("thirty-years-war")[section_id]


@cache
def row(section_id: str, row_id: str) -> Row:
    return section(section_id).row(row_id)


def figure(section_id: str, row_id: str) -> float:
    return row(section_id, row_id).value


@cache
def bands(weapon_id: str) -> tuple[Band, ...]:
    """A weapon's line of the fire table, nearest first."""
    cells = zip(section("fire").columns[1:], row("fire", weapon_id).cells, strict=True)
    return tuple(
        Band(0 if cell == "Melee" else float(cell.rstrip('"')), int(heading[0]))
        for heading, cell in cells
        if cell != "–"
    )


def fire_bands(unit: Unit) -> tuple[Band, ...]:
    """Those of its main weapon, stretched in proportion if its list gives it a range of its own."""
    if not (unit.main_weapon and unit.main_weapon.range and unit.profile["fire"]):
        return ()
    if all(each.id != unit.main_weapon.id for each in section("fire").rows):
        return ()
    printed = bands(unit.main_weapon.id)
    return tuple(
        each._replace(reach=each.reach * unit.main_weapon.range / printed[-1].reach)
        for each in printed
    )


@cache
def result(loser: str, difference: int, against_foot: bool) -> Result:
    """`loser` is pikes, heavy, light or shot."""
    table = "heavy" if loser == "light" else loser
    killed, wounded, fate = row(f"beaten-{table}", f"by-{difference}").cells
    if loser == "light" and difference:
        fate = ROUTED
    return Result(int(killed.split("/")[-1 if against_foot else 0]), int(wounded), fate.lower())
