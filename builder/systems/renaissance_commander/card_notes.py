"""What a Renaissance Commander card carries besides the profile and rules."""

from collections import Counter

from ...model.commanders import Ability, Commander
from ...model.units import Unit
from .. import Track
from .stands import is_works, own_stands, thirds_lost
from .tables import figure


def tracks(unit: Unit) -> tuple[Track, ...]:
    """A box for each stand, grouped under the command penalty that its loss brings."""
    if is_works(unit):
        return ()
    stands = own_stands(unit)
    boxes = Counter(thirds_lost(lost, stands) for lost in range(1, stands))
    boxes[max(boxes, default=0)] += 1
    labels = {thirds: f"−{-thirds * figure('orders', 'losses')}" if thirds else "" for thirds in boxes}
    return tuple(
        Track(f"{'' if at else 'Lost'} {labels[thirds]}".strip(), number, "Destroyed")
        for at, (thirds, number) in enumerate(boxes.items())
    )


def reminders(unit: Unit) -> list[Ability]:
    if is_works(unit):
        return []
    scores = (figure("to-hit", row) for row in ("open", "defended", "fortified"))
    return [Ability("To hit", "{}+; {}+ if defended; {} if fortified.".format(*scores))]


def command_reminders(commander: Commander) -> list[Ability]:
    orders = "Say move or shoot, then roll 2D6: his command or less succeeds. Double 6 is a blunder."
    penalties = (
        "−1 for each full 20cm away, each earlier order and each third of its stands lost; "
        "in dense terrain; if unreliable; to move with an enemy within 20cm."
    )
    return [Ability("Orders", orders), Ability("Penalties", penalties)]
