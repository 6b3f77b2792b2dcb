"""The markers of Renaissance Commander. A lost stand leaves the table, and needs none."""

from ...model.units import Unit
from ..markers import A_THIRD, EVERY, Marker, Tone, having, loss_markers
from .profile import profile_of
from .stands import is_works


def _odd_hits(unit: Unit) -> int:
    return 0 if is_works(unit) else profile_of(unit).hits - 1


def _is_troops(unit: Unit) -> bool:
    return not is_works(unit)


MARKERS = (
    *loss_markers(
        ("Hit", "Hits"),
        "Too few to remove a stand. They lapse as a turn ends, unless the unit is engaged.",
        _odd_hits,
    ),
    Marker(
        "Confused",
        "It cannot move or support, and is −1 to hit when shooting, and to attacks.",
        Tone.TROUBLE,
        A_THIRD,
        _is_troops,
        "smoke",
    ),
    Marker(
        "On foot",
        "Dismounted dragoons, who may shoot. One stand holds the horses.",
        Tone.POSTURE,
        EVERY,
        having("dragoons"),
        "musket",
    ),
)
