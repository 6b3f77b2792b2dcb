"""What the Thirty Years War calculator can be told."""

from ...odds.common.questions import Circumstance, for_each

_CASUALTIES = Circumstance("casualties", "Rank and file that the {} has already lost.", int, 99)

SHOOT = (
    Circumstance(
        "range", "The distance; give it once, or once for each shooter.", float, 1000, repeats=True
    ),
    *for_each(["shooter", "target"], _CASUALTIES),
)

MELEE = (
    Circumstance(
        "response",
        "What the defender does. [default: horse countercharges horse, and others fire]",
        str,
        choices=("stand", "fire", "countercharge", "fire-and-evade"),
    ),
    Circumstance("to-finish", "Fight a tie again until one side wins."),
    Circumstance("flank", "The charge strikes the flank."),
    Circumstance("rear", "The charge strikes the rear."),
    Circumstance("turned", "The attacker turned on its way in, and has no impetus."),
    Circumstance("obstructed", "The fight is in a wood, among buildings or across a fence."),
    Circumstance(
        "horse-too",
        "Horse is attacking the defender as well: its shot counts half, or routs if alone.",
    ),
    *for_each(
        ["attacker", "defender"],
        _CASUALTIES,
        Circumstance("disordered", "The {} is disordered."),
        Circumstance("gallops", "The {} is horse that both players allow to charge at the gallop."),
    ),
    Circumstance(
        "defender-reforming", "The defender is horse reforming after a charge at the gallop."
    ),
    Circumstance("defender-routed", "The defender is in rout, and does not fight."),
)

ORDER: tuple[Circumstance, ...] = ()
