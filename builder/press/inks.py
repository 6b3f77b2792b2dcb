"""How a battalia is known at a glance: by its ink and its numeral."""

from typing import NamedTuple

from ..model.tags import roman
from .liveries import FIRST_SIDE, Side

# The army's own colour, then those of battalias.
INKS = (
    "#1d1a16",
    "#8c1d18",
    "#1f4e79",
    "#2f6137",
    "#8a5a00",
    "#5b2c6f",
    "#0f6468",
    "#9c3d0a",
    "#4a4f57",
    "#ad2a72",
    "#553520",
    "#5f7000",
    "#4147c4",
)

# In grey, the style of its rule tells a battalia from its neighbours.
_ARMY_RULE = "1.2pt solid"
_BATTALIA_RULES = ("1.2pt solid", "2.2pt double", "1.4pt dashed", "1.6pt dotted")

# For each livery: its battalias' places in INKS, and the livery that shares none of them.
_OWN_INKS = (
    (1, 2, 3, 4, 9, 10),
    (5, 6, 7, 8, 11, 12),
    (3, 4, 9, 10, 1, 2),
    (7, 8, 11, 12, 5, 6),
)
_ENEMIES = (1, 0, 3, 2)

_ARMY_SIGN = "Gen"


class Badge(NamedTuple):
    ink: int  # its place in INKS
    numeral: str


class InkStyle(NamedTuple):
    number: int
    colour: str
    rule: str


def badge(position: int, side: Side = FIRST_SIDE) -> Badge:
    """For the battalia at this position, counted from 1. Position 0 is the army's own."""
    if position == 0:
        return Badge(0, _ARMY_SIGN)
    own = _OWN_INKS[side.livery]
    enemys = _OWN_INKS[_ENEMIES[side.livery]]
    # A larger force goes on to the inks that its enemy is least likely to need.
    inks = (*own, *reversed(enemys))
    return Badge(inks[(position - 1) % len(inks)], roman(position))


def ink_styles() -> list[InkStyle]:
    army_colour, *battalia_colours = INKS
    styles = [InkStyle(0, army_colour, _ARMY_RULE)]
    for index, colour in enumerate(battalia_colours):
        rule = _BATTALIA_RULES[index % len(_BATTALIA_RULES)]
        styles.append(InkStyle(index + 1, colour, rule))
    return styles
