"""The markers of the Thirty Years War notes. A lost base leaves the table, and needs none."""

from ...model.units import Unit
from ..markers import A_THIRD, EVERY, HALF, Marker, Tone, loss_markers
from .troops import FIGURES_A_BASE, Troops


def _odd_figures(unit: Unit) -> int:
    return FIGURES_A_BASE - 1


def _is_mounted(unit: Unit) -> bool:
    return Troops(unit).is_mounted


MARKERS = (
    *loss_markers(
        ("Figure lost", "Figures lost"),
        f"Once they reach {FIGURES_A_BASE}, remove a base instead.",
        _odd_figures,
    ),
    Marker(
        "Disordered",
        "It fights at 2 points less for each base.",
        Tone.TROUBLE,
        HALF,
        emblem="smoke",
    ),
    Marker(
        "Routed",
        "It does not fight if it is attacked.",
        Tone.TROUBLE,
        A_THIRD,
        emblem="torn-colour",
    ),
    Marker(
        "Reforming",
        "After a gallop: for two turns it cannot fire, and fights at three quarters of its value.",
        Tone.POSTURE,
        EVERY,
        _is_mounted,
        "drum",
    ),
)
