"""The numbers of the reference sheet."""

from enum import StrEnum
from functools import partial

from ...files.lists.reference_file import reference
from ...model.reference import Section
from ...model.units import Unit
from ...odds.common.table_needs import Needs
from ...odds.common.terms import figure_of, term_of

_SYSTEM = "pike-and-shotte"


class Fate(StrEnum):
    HOLDS = "holds"
    RETIRES = "retires"
    BREAKS = "breaks"
    EVADES = "evades"  # never the result of a test


_TEST_RESULTS = (Fate.HOLDS, Fate.RETIRES, Fate.BREAKS)

NEEDS = {
    "orders": Needs(rows=("one-move", "two-moves", "three-moves", "blunder")),
    "order-modifiers": Needs(rows=("distance", "enemy-close", "column", "road", "worst", "best")),
    "shooting": Needs(
        rows=("to-hit", "close", "unsteady", "unclear", "close-range", "enfilade", "confined")
    ),
    "artillery": Needs(rows=("to-hit", "dense", "long", "overhead", "mortar")),
    "saves": Needs(rows=("cover", "building", "column", "lighter-gun", "heavy-gun")),
    "melee": Needs(
        rows=(
            *("to-hit", "charging", "winning", "unsteady", "skirmishing", "flanked"),
            *("commander", "column", "building"),
        )
    ),
    "result": Needs(
        rows=("support", "horse-against-foot", "pikes", "hedgehog", "building", "small-building")
    ),
    "break-test": Needs(rows=("excess", "disordered", "artillery")),
    "break-results": Needs(
        rows=("lowest", "low", "middling", "high"),
        columns={
            "shot-at": _TEST_RESULTS,
            "gun-shot-at": _TEST_RESULTS,
            "foot-fighting": _TEST_RESULTS,
            "horse-fighting": _TEST_RESULTS,
        },
    ),
}

term = partial(term_of, _SYSTEM)
figure = partial(figure_of, _SYSTEM)


def section(section_id: str) -> Section:
    return reference(_SYSTEM)[section_id]


def close_range(unit: Unit) -> int:
    """How near a target must be to be easier to hit; 0 if it never is."""
    if not (unit.main_weapon and "firearm" in unit.main_weapon.traits):
        return 0
    by_rules = [rule.effect.get("close_range", 0) for rule in unit.rules]
    return max([figure("shooting", "close-range"), *by_rules])
