"""The numbers of the reference sheet."""

from ...files.reference_file import reference
from ...model.reference import Row
from ...model.units import Unit


def row(section: str, row_id: str) -> Row:
    return reference("pike-and-shotte")[section].row(row_id)


def figure(section: str, row_id: str) -> int:
    return int(row(section, row_id).value)


def close_range(unit: Unit) -> int:
    """How near a target must be to be easier to hit; 0 if it never is."""
    if not (unit.main_weapon and "firearm" in unit.main_weapon.traits):
        return 0
    return 12 if unit.has("firelocks") else figure("shooting", "close-range")
