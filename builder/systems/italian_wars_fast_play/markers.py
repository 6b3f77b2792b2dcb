"""The markers of the fast play rules."""

from ...model.arms import Arm
from ...model.units import Unit
from ..markers import EVERY, HALF, Marker, Tone, loss_markers
from .casualty_limit import most_casualties
from .tables import figure


def _is_gun(unit: Unit) -> bool:
    return unit.arm == Arm.ORDNANCE


MARKERS = (
    *loss_markers(("Hit", "Hits"), "It is removed once they reach its Hits.", most_casualties),
    Marker("Disordered", "It is −1 to fire and in melee.", Tone.TROUBLE, HALF, emblem="smoke"),
    Marker(
        "Fired",
        f"The gun cannot fire until it has reloaded, on a {figure('artillery', 'reload')}+.",
        Tone.POSTURE,
        EVERY,
        _is_gun,
        "gun",
    ),
)
