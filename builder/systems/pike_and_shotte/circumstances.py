"""What the Pike & Shotte calculator can be told."""

from ...odds.common.questions import Circumstance, for_each

_CASUALTIES = Circumstance("casualties", "Casualties that the {} already has.", int, 10)
_SHAKEN = Circumstance("shaken", "The {} is shaken.")
_DISORDERED = Circumstance("disordered", "The {} is disordered.")
_SEASONED = Circumstance(
    "seasoned", "The {} has shot or fought before: no First Fire or Freshly Raised."
)
_TESTED = Circumstance("tested", "The {} has used up Steady and Valiant.")
_ABSORBS = Circumstance("absorbs", "The {}, if Large, takes a casualty in place of disorder.")
_COMMANDER = Circumstance(
    "commander", "Who has joined the {}: `own`, `general`, a persona or a rating.", str
)
_NEAR = Circumstance("near", 'A persona within 12" of the {}.', str)
_COVER = Circumstance("cover", "The target or defender is in cover.")
_BUILDING = Circumstance("building", "The target or defender holds a building.")
_COLUMN = Circumstance("column", "The target, defender or unit is in column.")

SHOOT = (
    Circumstance(
        "range", "The distance; give it once, or once for each shooter.", float, 1000, repeats=True
    ),
    _COVER,
    _BUILDING,
    _COLUMN,
    Circumstance("hedgehog", "The target is in a hedgehog, and takes all the hits itself."),
    Circumstance("skirmishing", "The target is in skirmish order, though it usually is not."),
    Circumstance("formed", "The target is formed, though it usually skirmishes."),
    Circumstance("unclear", "The target is partly hidden, or partly outside the shooter's front."),
    Circumstance("enfilade", "The fire goes down the target's flank, or along its column."),
    Circumstance("overhead", "Cannon shoot over other troops."),
    *for_each(["shooter"], _SHAKEN, _DISORDERED, _SEASONED, _COMMANDER, _NEAR),
    Circumstance("shooter-confined", "The shooter is in a hedgehog or a building."),
    *for_each(["target"], _CASUALTIES, _SHAKEN, _DISORDERED, _TESTED, _ABSORBS, _COMMANDER, _NEAR),
)

MELEE = (
    Circumstance(
        "response",
        "What the defender does. [default: what it naturally would]",
        str,
        choices=("stand", "fire", "countercharge", "hedgehog", "turn", "fire-and-evade"),
    ),
    Circumstance("to-finish", "Follow the fight until one side leaves or breaks."),
    Circumstance("flank", "The charge strikes the flank."),
    Circumstance("rear", "The charge strikes the rear."),
    _COVER,
    _BUILDING,
    _COLUMN,
    Circumstance("hedgehog", "The defender is in a hedgehog that is already formed."),
    Circumstance(
        "form-up",
        "Skirmishers form up first, if that is the only way to charge.",
        assumed_in_matrix=True,
    ),
    Circumstance(
        "partner",
        "Another unit of the hedgehog. [default: the usual pike or shot]",
        str,
        repeats=True,
    ),
    Circumstance("rating", "The rating for a hedgehog's or an evader's command test.", int, 10),
    Circumstance(
        "ongoing",
        "A later round, with no charge: say who won the last.",
        str,
        choices=("attacker", "defender", "draw"),
    ),
    *for_each(
        ["attacker", "defender"],
        _CASUALTIES,
        _SHAKEN,
        _DISORDERED,
        Circumstance("supports", "How many of its flanks and rear the {} has supported.", int, 3),
        _COMMANDER,
        _NEAR,
        _SEASONED,
        _TESTED,
        Circumstance("dismounted", "The {} is dragoons on foot."),
        Circumstance("bayonets", "The {} has fixed its plug bayonets already."),
    ),
    *for_each(["attacker"], _ABSORBS),
)

ORDER = (
    Circumstance(
        "rating", "The commander's rating. [default: that of the unit's commander, or 8]", int, 10
    ),
    Circumstance(
        "commander", "Who gives the order: `own`, `general` or a persona. [default: own]", str
    ),
    _NEAR._replace(help=_NEAR.help.format("unit")),
    Circumstance("distance", "From the commander to the unit.", float, 1000),
    Circumstance("enemy-close", 'An enemy is within 6" of the unit.'),
    Circumstance("column", "The unit is in column, or is a limbered gun."),
    Circumstance("road", "The unit is in column, or limbered, on a road."),
    Circumstance("rough", "The unit is in rough ground."),
    Circumstance("hedgehog", "The order is to leave a hedgehog."),
    Circumstance("charge", "The order is to charge an enemy in reach."),
)
