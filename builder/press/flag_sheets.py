"""Flags to cut out and fold round a pole. Lengths are in millimetres."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .. import flags
from ..model.colours import Colour, Regiment
from ..muster import Muster
from .pictures import address
from .settings import Figures


class PaperFlag(NamedTuple):
    colour: Colour
    address: str
    width: float
    height: float


def stand(regiment: Regiment) -> list[Colour]:
    return [Colour(regiment, rank) for rank in regiment.ranks]


def force_colours(muster: Muster, whole_stands: bool) -> list[Colour]:
    """One flag for each unit that carries one and, if asked, the rest of each regiment's stand."""
    carried = [
        colour
        for battalia in muster.battalias
        for each in battalia.units
        for colour in each.colours
    ]
    regiments = list(dict.fromkeys(colour.regiment for colour in carried))
    rest = [
        colour
        for each in regiments
        for colour in stand(each)
        if whole_stands and colour not in carried
    ]
    return sorted(
        carried + rest,
        key=lambda each: (regiments.index(each.regiment), each.regiment.ranks.index(each.rank)),
    )


def paper_flags(
    colours: Iterable[Colour], figures: Figures, family: str = ""
) -> Iterator[PaperFlag]:
    for colour in colours:
        width, height = (feet * figures.millimetres_a_foot for feet in flags.proportions(colour))
        drawing = flags.folding_svg(colour, figures.sleeve / height, family)
        yield PaperFlag(
            colour, address(drawing), round(2 * width + figures.sleeve, 2), round(height, 2)
        )
