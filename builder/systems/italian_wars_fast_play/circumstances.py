"""What the Italian Wars fast play calculator can be told."""

from ...odds.common.questions import Circumstance, for_each

_HITS = Circumstance("casualties", "Hits that the {} already has.", int, 12)
_DISORDERED = Circumstance("disordered", "The {} is disordered.")

SHOOT = (
    Circumstance(
        "range", "The distance; give it once, or once for each shooter.", float, 1000, repeats=True
    ),
    Circumstance(
        "turns", "Keep firing for so many turns; guns dice to reload. [default: 1]", int, 20
    ),
    Circumstance("reloading", "The guns must pass a reload roll before their first shot."),
    *for_each(["shooter"], _DISORDERED),
    *for_each(["target"], _HITS),
)

MELEE = (
    Circumstance("to-finish", "Follow the fight until one side breaks."),
    Circumstance("flank", "The charge strikes the flank."),
    Circumstance("rear", "The charge strikes the rear."),
    Circumstance("broken-ground", "Both sides use their special factor."),
    Circumstance("later-round", "The first round is over, so nobody is charging."),
    *for_each(
        ["attacker", "defender"],
        _HITS,
        _DISORDERED,
        Circumstance("general", "The {} has a general attached."),
    ),
)

ORDER = (
    Circumstance("units", "The units that the command has now. [default: 6]", int, 12),
    Circumstance("manoeuvre", "Ask instead about a change of formation, or a turn on the spot."),
)
