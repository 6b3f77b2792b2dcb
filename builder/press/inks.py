"""How a battalia is known at a glance: by its ink and its numeral."""

from typing import NamedTuple

from ..model.tags import roman
from .liveries import FIRST_SIDE, Side

# The army's own colour, then one for each battalia.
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
)

# In grey, the style of its rule tells a battalia from its neighbours.
_ARMY_RULE = "1.2pt solid"
_BATTALIA_RULES = ("1.2pt solid", "2.2pt double", "1.4pt dashed", "1.6pt dotted")

# How far along the inks each livery starts, so that two sides share as few as may be.
_FIRST_INKS = (0, 4, 2, 6)

_ARMY_SIGN = "§"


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
    battalia_inks = len(INKS) - 1
    steps = _FIRST_INKS[side.livery] + position - 1
    return Badge(steps % battalia_inks + 1, roman(position))


def ink_styles() -> list[InkStyle]:
    army_colour, *battalia_colours = INKS
    styles = [InkStyle(0, army_colour, _ARMY_RULE)]
    for index, colour in enumerate(battalia_colours):
        rule = _BATTALIA_RULES[index % len(_BATTALIA_RULES)]
        styles.append(InkStyle(index + 1, colour, rule))
    return styles
