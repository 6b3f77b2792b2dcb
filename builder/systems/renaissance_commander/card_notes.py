"""What a Renaissance Commander card carries besides the profile and rules."""

from collections import Counter

from ...model.commanders import Ability, Commander
from ...model.reference import needing
from ...model.units import Unit
from ...odds.common.questions import Combatant
from .. import Track
from .stands import is_works, own_stands, thirds_lost
from .tables import figure
from .troops import PROTECTION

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
    if is_works(unit):
        return ()
    stands = own_stands(unit)
    boxes = Counter(thirds_lost(lost, stands) for lost in range(1, stands))
    boxes[max(boxes, default=0)] += 1
    labels = {
        thirds: f"−{-thirds * figure('orders', 'losses')}" if thirds else "" for thirds in boxes
    }
    return tuple(
        Track(f"{'' if at else 'Lost'} {labels[thirds]}".strip(), number, "Destroyed")
        for at, (thirds, number) in enumerate(boxes.items())
    )


def reminders(who: Combatant) -> list[Ability]:
    if is_works(who.unit):
        return []
    in_open, defended, fortified = (needing(figure("to-hit", level)) for level in PROTECTION)
    return [
        Ability(
            "To hit", f"{in_open}; {defended} if the enemy is defended; {fortified} if fortified."
        )
    ]


def _penalties() -> str:
    by_amount: dict[int, list[str]] = {}
    for row, words in _PENALTIES.items():
        by_amount.setdefault(figure("orders", row), []).append(
            words.format(reach=figure("reach", "length"))
        )
    return " ".join(f"−{-amount}: {'; '.join(causes)}." for amount, causes in by_amount.items())


def command_reminders(commander: Commander) -> list[Ability]:
    orders = (
        "Say move or shoot, then roll 2D6: his command or less succeeds. "
        f"A roll of {figure('reach', 'blunder')} is a blunder."
    )
    return [Ability("Orders", orders), Ability("Penalties", _penalties())]
