"""How much each change disturbs a force. Of fixes that cost alike, the gentlest is taken.

Disturbance is reckoned in points. The constants weigh what points do not.
"""

from ..model.army import Army
from ..model.commanders import Commander
from ..model.limits import Scope
from ..model.units import Unit
from ..muster import Fielded, Leader, MusteredBattalia
from .drafts import kept_draft

UNIT_MOVED = 8
ADVICE_IGNORED = 10
NAMED_UNIT_DROPPED = 10
WING_LOST = 10  # for each by which it leaves its regiment under strength
UNIT_WITHOUT_PARTNER = 20  # in its own battalia
GIFT_WASTED = 20  # a leader's, on a battalia that it does nothing for
OPTION_TAKEN = 25
UNIT_OUT_OF_PLACE = 30  # added to a battalia where its kind is not at home
THIN_BATTALIA_RAISED = 40  # for each unit that it is short of the advice
BLOCK_LOST = 60  # to the wings of its regiment
COMMAND_CHANGED = 60
PADDING = 100
MAN_LOST = 500  # a persona, or one whom the player has named

# Losing a unit is worse than gaining one of the same price.
_POINT_DROPPED = 2

# A greater one weighs no more, or losing a wing could count as a gain.
_LARGEST_SURPLUS = 5

# Breaks a tie in favour of the list's own man, and of a commander over the general.
_LESS_USUAL_MAN = 1


def of_general(general: Commander, before: Leader) -> int:
    """For a general who leads no battalia."""
    amount = 0
    if general.id != before.commander.id:
        amount += COMMAND_CHANGED
    if general.is_persona:
        amount += _LESS_USUAL_MAN
    return amount


def _is_anonymous(leader: Leader) -> bool:
    return leader.is_default and not leader.has_own_name


def of_leader(
    commander: Commander, changes: float, before: Leader | None, general: Leader
) -> float:
    """For a battalia's leader, whose appointment takes so many changes."""
    if commander.id == general.commander.id and before and _is_anonymous(before):
        # Letting the general lead is the gentlest way to save points, if it unseats no named man.
        return 0 if before.is_general else before.commander.points
    if before and not changes and commander.id != before.commander.id:
        return _LESS_USUAL_MAN  # an unlisted commander, who follows the troops
    amount = COMMAND_CHANGED
    if commander.is_persona:
        amount += _LESS_USUAL_MAN
    if commander.is_general:
        amount += _LESS_USUAL_MAN
    return changes * amount


def of_posting(commander: Commander, battalia: MusteredBattalia) -> int:
    """A man who gives something to the troops under him goes where it is of use."""
    gifts = [grant for grant in commander.grants if grant.scope == Scope.BATTALIA]
    if not gifts or commander.id == battalia.leader.commander.id:
        return 0
    is_of_use = any(gift.to.selects(fielded.chosen) for gift in gifts for fielded in battalia.units)
    return 0 if is_of_use else GIFT_WASTED


def of_refitting(army: Army, before: Unit, after: Unit, changes: int) -> int:
    """For so many changes to a unit's options."""
    amount = abs(after.points - before.points) + changes
    taken = after.option_ids - before.option_ids
    amount += OPTION_TAKEN * len(taken)
    if army.doctrine.avoid & taken:
        amount += PADDING
    return amount


def of_dropping(fielded: Fielded) -> int:
    amount = _POINT_DROPPED * fielded.unit.points
    if fielded.entry.name or fielded.entry.note:
        amount += NAMED_UNIT_DROPPED
    return amount


def of_losing_a_wing(surplus: int) -> int:
    """For a regiment that has so many more than is usual. A spare wing is the first unit to go."""
    if surplus > 0:
        return -NAMED_UNIT_DROPPED - min(surplus, _LARGEST_SURPLUS)
    return WING_LOST * (1 - surplus)


def kinds_at_home(army: Army, battalia: MusteredBattalia) -> set[str]:
    """The units that it has, and those that the doctrine puts beside them."""
    kinds = {fielded.unit.id for fielded in battalia.units}
    if pattern := kept_draft(army, army.doctrine.patterns, battalia).pattern:
        kinds |= {unit.id for unit in pattern.core}
    return kinds


def of_adding(army: Army, unit: Unit) -> int:
    amount = unit.points + OPTION_TAKEN * len(unit.taken)
    if army.doctrine.avoid & {unit.id, *unit.option_ids}:
        amount += PADDING
    return amount
