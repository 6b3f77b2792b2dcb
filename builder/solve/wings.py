"""Which foot stand in the centre of a regiment, and which shot are their wings."""

from ..model.arms import Arm
from ..model.doctrine import Doctrine
from ..model.units import Unit

USUAL_WINGS = 2


def is_block(unit: Unit) -> bool:
    """A body of pikes is a regiment's centre, or the whole of it."""
    return unit.arm == Arm.FOOT and any(weapon.emblem == "pike" for weapon in unit.weapons)


def _reach(unit: Unit) -> int:
    return unit.main_weapon.range if unit.main_weapon else 0


def wings_by_block(doctrine: Doctrine) -> dict[str, set[str]]:
    """By id: the chief unit of each core of foot, and those in the core that outshoot it."""
    chief_ids = {pattern.chief.id for pattern in doctrine.patterns}
    wings: dict[str, set[str]] = {}
    for pattern in doctrine.patterns:
        chief = pattern.chief
        for unit in pattern.core:
            are_foot = chief.arm == unit.arm == Arm.FOOT
            if are_foot and unit.id not in chief_ids and _reach(unit) > _reach(chief):
                wings.setdefault(chief.id, set()).add(unit.id)
    return wings


def companies_by_id(doctrine: Doctrine) -> dict[str, int]:
    """Where a core of foot is several of one unit, they are the companies of one regiment."""
    return {
        unit.id: number
        for pattern in doctrine.patterns
        for unit, number in pattern.core.items()
        if len(pattern.core) == 1 and unit.arm == Arm.FOOT and number > 1
    }
