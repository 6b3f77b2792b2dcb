"""A fast play game in progress."""

from ...model.arms import Arm
from ...model.units import Unit
from ..play import Condition, Flag, Play, Tally
from .morale import command_number
from .profile import profile_of
from .tables import figure

_JOINED = frozenset((Flag.WITH_COMMANDER, Flag.WITH_GENERAL))


def _hits_to_break(condition: Condition) -> int:
    hits = profile_of(condition.unit).hits
    if condition.flags & _JOINED:
        return hits + figure("generals", "hits")
    return hits


class FastPlay(Play):
    fallen_commander_counts = 0.5
    army_losses = "key points"
    boxes_heading = "Hits"
    key_to_boxes = (
        "Cross a box for each hit: the shaded one removes it, unless a commander is with it in "
        "melee. The ring is disorder."
    )

    def tallies(self, condition: Condition) -> list[Tally]:
        return [Tally("Hits", range(1, _hits_to_break(condition) + 1))]

    def flags(self, unit: Unit) -> dict[Flag, str]:
        flags = {Flag.DISORDERED: "Disorder"}
        if unit.arm == Arm.ORDNANCE:
            flags[Flag.FIRED] = "Fired"
        flags[Flag.WITH_COMMANDER] = "In melee with its commander"
        flags[Flag.WITH_GENERAL] = "In melee with the general"
        flags[Flag.GONE] = "Gone"
        return flags

    def fate(self, condition: Condition) -> str:
        return "Removed" if condition.casualties >= _hits_to_break(condition) else ""

    def restrictions(self, condition: Condition) -> list[str]:
        said = []
        if Flag.DISORDERED in condition.flags:
            said.append("−1 to fire and in melee")
        if Flag.FIRED in condition.flags:
            said.append("Cannot fire until it has reloaded")
        return said

    def reminders(self, condition: Condition, is_its_turn: bool) -> list[str]:
        if Flag.FIRED not in condition.flags or not is_its_turn:
            return []
        return [f"Reloads on a {figure('artillery', 'reload')}+, to fire next turn"]

    def command_number(self, units_left: int) -> int:
        return command_number(units_left)

    def after_a_fall(self) -> str:
        return "Counts as half a key point lost"


PLAY = FastPlay()
