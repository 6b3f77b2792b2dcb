"""What a Renaissance Commander card carries besides the profile and rules."""

from collections import Counter

from ...model.commanders import Ability, Commander
from ...model.reference import needing
from ...model.rules import Rule
from ...model.units import Unit
from ...odds.common.questions import Combatant
from .. import Track
from .profile import profile_of
from .protection import Protection
from .stands import is_works, own_stands, stands_of, takes_no_losses, thirds_lost
from .tables import figure

# A card's short words for each row of the orders table.
_PENALTIES = {
    "distance": "each full {reach}cm away",
    "earlier": "each earlier order",
    "losses": "each third of its stands lost",
    "dense": "in dense terrain",
    "unreliable": "if unreliable",
    "enemy-close": "to move with an enemy within {reach}cm",
}


def tracks(unit: Unit) -> tuple[Track, ...]:
    """A box for each stand, grouped under the command penalty that its loss brings."""
    if takes_no_losses(unit):
        return ()
    stands = own_stands(unit)
    boxes_by_thirds = Counter(thirds_lost(lost, stands) for lost in range(1, stands))
    # The last stand brings no penalty of its own, so its box joins the last group.
    boxes_by_thirds[max(boxes_by_thirds, default=0)] += 1

    groups: list[Track] = []
    for thirds, boxes in boxes_by_thirds.items():
        label = []
        if not groups:
            label.append("Lost")
        if thirds:
            penalty = -thirds * figure("orders", "losses")
            label.append(f"−{penalty}")
        groups.append(Track(" ".join(label), boxes, "Destroyed"))
    return tuple(groups)


def boxes_lost(unit: Unit, casualties: int) -> int:
    """A box is a stand, and a casualty one hit. Attached stands go first, and have no box."""
    if not casualties or takes_no_losses(unit):
        return 0
    attached = len(stands_of(unit)) - own_stands(unit)
    return max(casualties // profile_of(unit).hits - attached, 0)


def summary_for(unit: Unit, rule: Rule) -> str:
    return rule.summary


def reminders(who: Combatant) -> list[Ability]:
    if is_works(who.unit):
        return []
    in_open = needing(Protection.OPEN.to_hit)
    defended = needing(Protection.DEFENDED.to_hit)
    fortified = needing(Protection.FORTIFIED.to_hit)
    scores = f"{in_open}; {defended} if the enemy is defended; {fortified} if fortified."
    return [Ability("To hit", scores)]


def _penalties() -> str:
    reach = figure("reach", "length")
    causes_by_penalty: dict[int, list[str]] = {}
    for row_id, cause in _PENALTIES.items():
        penalty = -figure("orders", row_id)
        causes_by_penalty.setdefault(penalty, []).append(cause.format(reach=reach))
    sentences = []
    for penalty, causes in causes_by_penalty.items():
        all_causes = "; ".join(causes)
        sentences.append(f"−{penalty}: {all_causes}.")
    return " ".join(sentences)


def command_reminders(commander: Commander) -> list[Ability]:
    blunder = figure("reach", "blunder")
    orders = (
        "Say move or shoot, then roll 2D6: his command or less succeeds. "
        f"A roll of {blunder} is a blunder."
    )
    return [Ability("Orders", orders), Ability("Penalties", _penalties())]
