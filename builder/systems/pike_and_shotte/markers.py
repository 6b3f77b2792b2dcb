"""The markers of Pike & Shotte."""

from ...model.arms import Arm
from ...model.units import Unit
from ..markers import A_THIRD, EVERY, HALF, Marker, Tone, having, loss_markers
from .untested import most_stamina


def _casualties_short_of_shaken(unit: Unit) -> int:
    return most_stamina(unit) - 1


def _is_gun(unit: Unit) -> bool:
    return unit.arm == Arm.ORDNANCE and unit.type.fights


def _is_untested(unit: Unit) -> bool:
    return unit.has("untested") and unit.arm != Arm.ORDNANCE


def _may_form_a_hedgehog(unit: Unit) -> bool:
    return any("shelters" in rule.effect for rule in unit.rules)


_TROUBLES = (
    Marker(
        "Shaken",
        "It has as many casualties as its stamina. It cannot charge, countercharge or support, "
        "and is −1 to hit.",
        Tone.TROUBLE,
        HALF,
        emblem="torn-colour",
    ),
    Marker(
        "Disordered",
        "It takes no orders, cannot charge or support, and is −1 to hit and in break tests.",
        Tone.TROUBLE,
        HALF,
        emblem="smoke",
    ),
    Marker(
        "Broken",
        "For the commander of a broken battalia.",
        Tone.TROUBLE,
        EVERY,
        emblem="broken-sword",
        is_for_a_battalia=True,
    ),
    Marker("Silenced", "The gun never shoots again.", Tone.TROUBLE, A_THIRD, _is_gun, "gun"),
)

_POSTURES = (
    Marker(
        "Hedgehog",
        "It cannot move or retire, and has no flanks or supports.",
        Tone.POSTURE,
        EVERY,
        _may_form_a_hedgehog,
        "hedgehog",
    ),
    Marker(
        "On foot",
        "Dismounted dragoons, who may shoot.",
        Tone.POSTURE,
        EVERY,
        having("dragoons", "line-dragoons"),
        "musket",
    ),
    Marker("Limbered", "The gun cannot shoot.", Tone.POSTURE, EVERY, having("medium-gun"), "gun"),
    Marker(
        "Bayonets",
        "Plug bayonets are fixed, and it never shoots again.",
        Tone.POSTURE,
        EVERY,
        having("plug-bayonet"),
        "sword",
    ),
)

_RESERVES = (
    Marker(
        "First Fire",
        "Take it off at its first volley, which has an extra die.",
        Tone.RESERVE,
        EVERY,
        having("first-fire"),
        "musket",
    ),
    Marker(
        "Valiant",
        "Take it off to re-roll a failed break test.",
        Tone.RESERVE,
        EVERY,
        having("valiant"),
        "shield",
    ),
    Marker(
        "Untested",
        "Take it off at its first casualty, and roll for its stamina.",
        Tone.RESERVE,
        EVERY,
        _is_untested,
        "die",
    ),
    Marker(
        "Freshly Raised",
        "Take it off as it first shoots or fights, and roll for how it behaves.",
        Tone.RESERVE,
        EVERY,
        having("freshly-raised"),
        "drum",
    ),
)

MARKERS = (
    *loss_markers(
        ("Casualty", "Casualties"),
        "Once they reach its stamina, change them for Shaken.",
        _casualties_short_of_shaken,
    ),
    *_TROUBLES,
    *_POSTURES,
    *_RESERVES,
)
