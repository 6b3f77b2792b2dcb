"""A game of Renaissance Commander in progress. A casualty is a hit on the unit's own stands."""

from ...model.units import Unit
from ..play import Condition, Flag, Loss, Play, Tally
from .profile import profile_of
from .stands import is_works, own_stands, stands_of, takes_no_losses, thirds_lost
from .tables import figure


def _attached(unit: Unit) -> int:
    return len(stands_of(unit)) - own_stands(unit)


def _core_word(unit: Unit) -> str:
    in_hand = (weapon.name.lower() for weapon in unit.weapons if not weapon.range)
    return next(in_hand, "core")


def _stands_lost(condition: Condition) -> int:
    if takes_no_losses(condition.unit):
        return 0
    return condition.casualties // profile_of(condition.unit).hits


def _whole(condition: Condition) -> int:
    """The hits that have removed stands."""
    return _stands_lost(condition) * profile_of(condition.unit).hits


def _losses_that_hinder(stands: int) -> list[int]:
    """The stands lost at which each further third is gone."""
    losses = range(1, stands)
    return [lost for lost in losses if thirds_lost(lost, stands) > thirds_lost(lost - 1, stands)]


class RenaissanceCommander(Play):
    withdraws_without_general = True
    army_losses = "key units"
    broken_word = "Withdraws"
    proviso = "It is a draw if the beaten army has more victory points."
    undecided = "These rules leave an unfinished game to the victory points of Warmaster Ancients."
    boxes_heading = "Stands lost"
    key_to_boxes = (
        "Cross a box for each stand lost. A black corner is a further −1 to command, and the "
        "shaded box destroys it. The ring is confusion."
    )
    key_to_spare_boxes = "A faint box is an attached stand."
    key_to_stats = (
        "Core, Shot and Extra count stands: the main body, a mixed unit's shot, and any attached. "
        "Att is each stand's attacks: 3-2 is 3 for core and 2 for shot."
    )

    def at_the_start(self, unit: Unit, casualties: int) -> Condition:
        """Attached stands go first."""
        if not casualties or takes_no_losses(unit):
            return Condition(unit)
        hits = profile_of(unit).hits
        attached_lost = min(casualties // hits, _attached(unit))
        return Condition(unit, casualties - attached_lost * hits, attached_lost)

    def models_apart(self, unit: Unit) -> dict[str, int]:
        profile = profile_of(unit)
        own = {_core_word(unit): profile.core, "shot": profile.peripheral}
        return {**own, "attached": _attached(unit)}

    def casualties_for_odds(self, condition: Condition) -> int:
        return condition.casualties + condition.attached_lost * profile_of(condition.unit).hits

    def casualties_kept(self, condition: Condition) -> int:
        return condition.casualties if Flag.ENGAGED in condition.flags else _whole(condition)

    def tallies(self, condition: Condition) -> list[Tally]:
        unit = condition.unit
        if takes_no_losses(unit):
            return []
        hits = profile_of(unit).hits
        steps = range(hits, hits * own_stands(unit) + 1, hits)
        penalties = [lost * hits for lost in _losses_that_hinder(own_stands(unit))]
        tallies = [Tally("Stands lost", steps, penalties=penalties)]
        if _attached(unit):
            tallies.append(Tally("Attached lost", range(1, _attached(unit) + 1), of=Loss.ATTACHED))
        if hits > 1 and not self.fate(condition):
            whole = _whole(condition)
            tallies.append(Tally("Hits", range(whole + 1, whole + hits), empty=whole))
        return tallies

    def flags(self, unit: Unit) -> dict[Flag, str]:
        if is_works(unit):
            return {Flag.GONE: "Gone"}
        return {Flag.DISORDERED: "Confused", Flag.ENGAGED: "Engaged", Flag.GONE: "Gone"}

    def fate(self, condition: Condition) -> str:
        lost = _stands_lost(condition)
        return "Destroyed" if lost and lost >= own_stands(condition.unit) else ""

    def turns_lasted(self, flag: Flag, condition: Condition) -> int | None:
        return 1 if flag == Flag.DISORDERED else None

    def restrictions(self, condition: Condition) -> list[str]:
        said = []
        lost = _stands_lost(condition)
        if lost and (thirds := thirds_lost(lost, own_stands(condition.unit))):
            said.append(f"−{-thirds * figure('orders', 'losses')} to command")
        if Flag.DISORDERED in condition.flags:
            said.append("Cannot move or support; −1 to hit when shooting, and to attacks")
        return said

    def after_a_fall(self) -> str:
        return "Gives no more orders"


PLAY = RenaissanceCommander()
