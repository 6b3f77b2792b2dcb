"""What a Renaissance Commander card carries besides the profile and rules."""

from ...model.commanders import Ability, Commander
from ...model.reference import needing
from ...model.rules import Rule
from ...model.units import Unit
from ...odds.common.questions import Combatant
from .. import Track
from ..play import Condition
from .play import PLAY
from .profile import profile_of
from .protection import Protection
from .stands import is_works, own_stands, stands_of, takes_no_losses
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
    confusion = Track("Confused", 1, is_round=True)
    if takes_no_losses(unit):
        return () if is_works(unit) else (confusion,)
    stands = PLAY.tallies(Condition(unit))[0]
    penalties = tuple(box for box, hits in enumerate(stands.steps, 1) if hits in stands.penalties)
    return Track(stands.label, len(stands.steps), "Destroyed", penalties), confusion


def boxes_lost(unit: Unit, casualties: int) -> int:
    """A box is a stand, and a casualty one hit. Attached stands go first, and have no box."""
    if not casualties or takes_no_losses(unit):
        return 0
    attached = len(stands_of(unit)) - own_stands(unit)
    return max(casualties // profile_of(unit).hits - attached, 0)


def summary_for(unit: Unit, rule: Rule) -> str:
    if rule.id == "losses" and not rule.is_own:
        return f"{rule.summary} A black corner marks each."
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
