"""What the Renaissance Commander calculator can be told."""

from ...odds.common.questions import Circumstance, for_each

_STATE = (
    Circumstance(
        "casualties",
        "Hits that the {} has taken already; each stand's worth removes a stand.",
        int,
        60,
    ),
    Circumstance("disordered", "The {} is confused."),
    Circumstance(
        "ranks", "How many stands deep the {}'s core is. [default: its usual depth]", int, 12
    ),
)
_DISMOUNTED = Circumstance("dismounted", "The {} is dragoons on foot.")
_PROTECTION = (
    Circumstance(
        "cover", "The target or defender is defended: behind field defences or a natural barrier."
    ),
    Circumstance("fortified", "The target or defender is fortified."),
)

SHOOT = (
    Circumstance(
        "range", "The distance; give it once, or once for each shooter.", float, 1000, repeats=True
    ),
    *_PROTECTION,
    Circumstance("flank", "Artillery shoots into the target's flank."),
    *for_each(["shooter", "target"], *_STATE),
    *for_each(["target"], _DISMOUNTED),
)

MELEE = (
    Circumstance(
        "response",
        "What the defender does. [default: what it naturally would]",
        str,
        choices=("stand", "fire"),
    ),
    Circumstance("flank", "The charge strikes the flank."),
    Circumstance("rear", "The charge strikes the rear."),
    Circumstance("engaged", "The defender is already fighting on another of its sides."),
    Circumstance("pursuit", "A later round: the attacker has pursued so many cm.", int, 30),
    *_PROTECTION,
    *for_each(
        ["attacker", "defender"],
        *_STATE,
        _DISMOUNTED,
        Circumstance("supports", "Stands of other units that support the {}.", int, 12),
        Circumstance(
            "touching",
            "How many of the {}'s stands touch the enemy. [default: all that can]",
            int,
            12,
        ),
    ),
)

ORDER = (
    Circumstance(
        "rating", "The character's command. [default: that of the unit's commander, or 8]", int, 10
    ),
    Circumstance("distance", "From the commander to the unit.", float, 1000),
    Circumstance("enemy-close", "An enemy is within 20cm of the unit."),
    Circumstance("to-shoot", "The order is to shoot, not to move."),
    Circumstance("earlier-orders", "Orders that the unit has had this turn.", int, 10),
    Circumstance("dense", "The unit is in dense terrain."),
    Circumstance(
        "stands-lost", "Stands that the unit has lost, not counting attached ones.", int, 12
    ),
)
