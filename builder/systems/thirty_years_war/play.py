"""A game by the Thirty Years War notes in progress. A casualty is a figure."""

from ...model.units import Unit
from ..play import Condition, Flag, Play, Tally
from .profile import profile_of
from .troops import Troops

_TURNS_LASTED = {Flag.DISORDERED: 1, Flag.REFORMING: 2}


def _whole_bases(troops: Troops) -> list[int]:
    """The losses at which each base is gone."""
    losses = range(1, troops.full_figures + 1)
    return [lost for lost in losses if troops.losing(lost).bases < troops.losing(lost - 1).bases]


class Notes(Play):
    boxes_heading = "Figures lost"
    key_to_boxes = "A box is a base: cross a quarter for each figure lost. The ring is disorder."
    key_to_stats = "Pike, Shot and Horse count bases."

    def models_apart(self, unit: Unit) -> dict[str, int]:
        profile = profile_of(unit)
        return {"pike": profile.pike, "shot": profile.shot, "horse": profile.troopers}

    def extra_officers(self, unit: Unit) -> int:
        return profile_of(unit).officers

    def tallies(self, condition: Condition) -> list[Tally]:
        steps = _whole_bases(Troops(condition.unit))
        tallies = [Tally("Bases lost", steps)]
        to_come = [step for step in steps if step > condition.casualties]
        if to_come:
            passed = max((step for step in steps if step <= condition.casualties), default=0)
            tallies.append(Tally("Figures", range(passed + 1, to_come[0]), empty=passed))
        return tallies

    def flags(self, unit: Unit) -> dict[Flag, str]:
        flags = {Flag.DISORDERED: "Disorder"}
        if Troops(unit).is_mounted:
            flags[Flag.REFORMING] = "Reforming"
        flags[Flag.ROUTED] = "Routed"
        flags[Flag.GONE] = "Gone"
        return flags

    def is_destroyed(self, condition: Condition) -> bool:
        return 0 < Troops(condition.unit).full_figures <= condition.casualties

    def fate(self, condition: Condition) -> str:
        if self.is_destroyed(condition):
            return "Destroyed"
        return "Routed" if Flag.ROUTED in condition.flags else ""

    def turns_lasted(self, flag: Flag, condition: Condition) -> int | None:
        return _TURNS_LASTED.get(flag)

    def restrictions(self, condition: Condition) -> list[str]:
        said = []
        if Flag.DISORDERED in condition.flags:
            said.append("Fights at 2 points less for each base")
        if Flag.REFORMING in condition.flags:
            said.append("Cannot fire, and fights at three quarters of its value")
        if Flag.ROUTED in condition.flags:
            said.append("Does not fight if it is attacked")
        return said


PLAY = Notes()
