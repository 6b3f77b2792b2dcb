"""Flags to cut out and fold round a pole. Lengths are in millimetres."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .. import flags
from ..files.lists.regiments import bundled_regiment
from ..model.colours import Colour, Regiment
from .figures import flag_scale
from .flag_pages import FlagRow, PaperFlag, Source, paged
from .paper import Size
from .pictures import Picture, address
from .selection import Printed
from .settings import Settings
from .views import Masthead, joined, subtitle_of

_TITLE_SIZE = 20
_NARROWEST_CAPTION = 27
_INSTRUCTIONS = "Print at actual size, cut out, and glue round the pole"


class FlagSheet(NamedTuple):
    masthead: Masthead
    rows: list[FlagRow]
    sources: list[Source]


def _regiments_of(colours: Iterable[Colour]) -> list[Regiment]:
    return list(dict.fromkeys(colour.regiment for colour in colours))


def whole_stands(regiments: Iterable[Regiment]) -> list[Colour]:
    return [Colour(regiment, rank) for regiment in regiments for rank in regiment.ranks]


def force_colours(force: Printed, with_whole_stands: bool) -> list[Colour]:
    """One flag for each unit that carries one and, if asked, the rest of each regiment's stand."""
    carried: list[Colour] = []
    for battalia in force.battalias:
        for fielded in battalia.units:
            carried += fielded.colours
    regiments = _regiments_of(carried)
    spare = []
    if with_whole_stands:
        spare = [colour for colour in whole_stands(regiments) if colour not in carried]

    def seniority(colour: Colour) -> tuple[int, int]:
        return regiments.index(colour.regiment), colour.regiment.ranks.index(colour.rank)

    return sorted(carried + spare, key=seniority)


def flag_size(colour: Colour, figure_height: float) -> Size:
    """Of one side, without the sleeve."""
    millimetres_a_foot = flag_scale(figure_height).millimetres_a_foot
    return Size(*(feet * millimetres_a_foot for feet in flags.proportions(colour)))


def _caveat(regiment: Regiment) -> str:
    if regiment.generic and regiment == bundled_regiment(regiment.id):
        return " (Battalia's design)"
    return " (conjectural)" if regiment.conjectural else ""


def _paper_flag(colour: Colour, settings: Settings) -> PaperFlag:
    figures = flag_scale(settings.figures)
    width, height = flag_size(colour, settings.figures)
    drawing = flags.folding_svg(colour, figures.sleeve / height, settings.motto_fonts)
    unfolded_width = 2 * width + figures.sleeve
    picture = Picture(address(drawing), round(unfolded_width, 2), round(height, 2))
    caption = joined(", ", (colour.regiment.name, colour.title)) + _caveat(colour.regiment)
    return PaperFlag(picture, caption, max(picture.width, _NARROWEST_CAPTION))


def flag_sheet(title: str, colours: Sequence[Colour], settings: Settings) -> FlagSheet:
    subtitle = subtitle_of(f"For {settings.figures:g} mm figures", _INSTRUCTIONS)
    masthead = Masthead("Colours", title, subtitle, _TITLE_SIZE)
    paper_flags = [_paper_flag(colour, settings) for colour in colours]
    sources = [
        Source(regiment.name, regiment.coat, regiment.source or "Conjectural.")
        for regiment in _regiments_of(colours)
        if not regiment.generic
    ]
    return FlagSheet(masthead, *paged(masthead, paper_flags, sources, settings.paper))
