"""A game of Pike & Shotte in progress."""

from collections.abc import Sequence

from ...model.arms import Arm
from ...model.units import Unit
from ..play import Condition, Flag, Play, Tally
from .profile import profile_of
from .untested import MOST_UNTESTED_STAMINA, untested_stamina

_FACES = range(1, 7)
_BROKEN_SAVE = 6
_WORST_REPLACEMENT = 5
_ELITE_GRADES = ("elite-2", "elite-3", "elite", "elite-5", "elite-6")


def _elite_grade(unit: Unit) -> str | None:
    """The name of its best."""
    for grade in _ELITE_GRADES:
        for rule in unit.rules:
            if rule.model_id == grade:
                return rule.name
    return None


class PikeAndShotte(Play):
    breaks_between_turns = True
    replaces_commanders = True
    decides_by_intact_battalias = True
    army_losses = "battalias"
    key_to_boxes = "Cross a box for each casualty: the shaded one shakes it. The ring is disorder."
    crews_are_extra = True

    def stamina_by_roll(self, unit: Unit) -> Sequence[int]:
        if not unit.has("untested") or unit.arm == Arm.ORDNANCE:
            return ()
        for_size = sum(rule.effect.get("stamina_roll", 0) for rule in unit.rules)
        return [untested_stamina(face + for_size) for face in _FACES]

    def _stamina(self, condition: Condition) -> int:
        """Until it has rolled, an Untested unit has room for the most that it could roll."""
        listed = profile_of(condition.unit).stamina
        by_roll = self.stamina_by_roll(condition.unit)
        if not by_roll:
            return listed
        if condition.stamina_roll:
            return by_roll[condition.stamina_roll - 1]
        return max(listed, MOST_UNTESTED_STAMINA)

    def _is_shaken(self, condition: Condition) -> bool:
        return condition.casualties >= self._stamina(condition)

    def tallies(self, condition: Condition) -> list[Tally]:
        return [Tally("Casualties", range(1, self._stamina(condition) + 1))]

    def flags(self, unit: Unit) -> dict[Flag, str]:
        return {Flag.DISORDERED: "Disorder", Flag.ENGAGED: "Engaged", Flag.GONE: "Gone"}

    def fate(self, condition: Condition) -> str:
        return "Shaken" if self._is_shaken(condition) else ""

    def is_destroyed(self, condition: Condition) -> bool:
        """Only a break test destroys a unit, and then it is marked as gone."""
        return False

    def turns_lasted(self, flag: Flag, condition: Condition) -> int | None:
        is_held = Flag.ENGAGED in condition.flags or condition.in_broken_battalia
        if flag == Flag.DISORDERED and not is_held:
            return 1
        return None

    def broken_morale(self, condition: Condition) -> int | None:
        has_a_save = profile_of(condition.unit).morale > 0
        if condition.in_broken_battalia and has_a_save:
            return _BROKEN_SAVE
        return None

    def _when_broken(self, condition: Condition) -> list[str]:
        said = []
        if self._is_shaken(condition):
            said.append("Cannot rally")
            said.append('Must retire from an enemy within 12", unless engaged or sheltered')
        if self.broken_morale(condition):
            said.append(f"Saves on {_BROKEN_SAVE}+")
        if Flag.DISORDERED in condition.flags:
            said.append("Its disorder does not wear off")
        return said

    def restrictions(self, condition: Condition) -> list[str]:
        said = []
        if self._is_shaken(condition):
            said.append("Cannot charge, countercharge or support; −1 to hit")
        if Flag.DISORDERED in condition.flags:
            said.append(
                "Takes no orders, and cannot charge or support; −1 to hit and in break tests"
            )
        if condition.in_broken_battalia:
            said += self._when_broken(condition)
        return said

    def _rolls_to_recover(self, condition: Condition) -> list[str]:
        rolls = []
        grade = _elite_grade(condition.unit)
        if grade and Flag.DISORDERED in condition.flags:
            rolls.append(f"{grade}: roll to shake off disorder, before any order")
        may_rally = self._is_shaken(condition) and not condition.in_broken_battalia
        if may_rally and condition.unit.has("brave"):
            rolls.append('Brave: after orders, a 4+ removes a casualty if no enemy is within 12"')
        return rolls

    def reminders(self, condition: Condition, is_its_turn: bool) -> list[str]:
        rolls = []
        is_untried = self.stamina_by_roll(condition.unit) and not condition.stamina_roll
        if is_untried and condition.casualties:
            rolls.append("Untested: roll for its stamina")
        if is_its_turn and Flag.ENGAGED not in condition.flags:
            rolls += self._rolls_to_recover(condition)
        return rolls

    def rating_after(self, rating: int, falls: int) -> int:
        return max(rating - falls, _WORST_REPLACEMENT) if falls else rating

    def after_a_fall(self) -> str:
        return "A subordinate has taken over, without his special rules"


PLAY = PikeAndShotte()
