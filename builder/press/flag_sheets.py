"""Flags to cut out and fold round a pole. Lengths are in millimetres."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from .. import flags
from ..model.colours import Colour, Regiment
from ..model.tags import tag_at
from .figures import flag_scale
from .flag_caveats import caveat
from .flag_pages import FlagRow, PaperFlag, Source, paged
from .paper import Size
from .pictures import Picture, address
from .selection import Printed
from .settings import Settings
from .views import Masthead, joined, subtitle_of

_TITLE_SIZE = 20
_NARROWEST_CAPTION = 27
_INSTRUCTIONS = "Print at actual size, cut out, and glue round the pole"


class Borne(NamedTuple):
    colour: Colour
    tag: str = ""  # of the unit that carries it, if one does


class FlagSheet(NamedTuple):
    masthead: Masthead
    running_head: str  # of each page after the first
    rows: list[FlagRow]
    sources: list[Source]


def _regiments_of(colours: Iterable[Colour]) -> list[Regiment]:
    return list(dict.fromkeys(colour.regiment for colour in colours))


def whole_stands(regiments: Iterable[Regiment]) -> list[Borne]:
    return [Borne(Colour(regiment, rank)) for regiment in regiments for rank in regiment.ranks]


def _carried(force: Printed) -> Iterator[Borne]:
    for position, battalia in force.numbered:
        for fielded, places in battalia.places:
            for colour, place in zip(fielded.colours, places, strict=False):
                yield Borne(colour, tag_at(position, place))


def force_colours(force: Printed, with_whole_stands: bool) -> list[Borne]:
    """One flag for each unit that carries one and, if asked, the rest of each regiment's stand."""
    carried = list(_carried(force))
    colours = [flag.colour for flag in carried]
    regiments = _regiments_of(colours)
    spare = []
    if with_whole_stands:
        spare = [flag for flag in whole_stands(regiments) if flag.colour not in colours]

    def seniority(flag: Borne) -> tuple[int, int]:
        colour = flag.colour
        return regiments.index(colour.regiment), colour.regiment.ranks.index(colour.rank)

    return sorted(carried + spare, key=seniority)


def flag_size(colour: Colour, figure_height: float) -> Size:
    """Of one side, without the sleeve."""
    millimetres_a_foot = flag_scale(figure_height).millimetres_a_foot
    return Size(*(feet * millimetres_a_foot for feet in flags.proportions(colour)))


def _caption(colour: Colour) -> str:
    name = joined(", ", (colour.regiment.name, colour.title))
    doubt = caveat(colour.regiment)
    return f"{name} ({doubt})" if doubt else name


def _paper_flag(flag: Borne, settings: Settings) -> PaperFlag:
    colour = flag.colour
    figures = flag_scale(settings.figures)
    width, height = flag_size(colour, settings.figures)
    drawing = flags.folding_svg(colour, figures.sleeve / height, settings.motto_fonts)
    unfolded_width = 2 * width + figures.sleeve
    picture = Picture(address(drawing), round(unfolded_width, 2), round(height, 2))
    caption = _caption(colour)
    return PaperFlag(picture, flag.tag, caption, max(picture.width, _NARROWEST_CAPTION))


def flag_sheet(title: str, borne: Sequence[Borne], settings: Settings) -> FlagSheet:
    subtitle = subtitle_of(f"For {settings.figures:g} mm figures", _INSTRUCTIONS)
    masthead = Masthead("Colours", title, subtitle, _TITLE_SIZE)
    paper_flags = [_paper_flag(flag, settings) for flag in borne]
    sources = [
        Source(regiment.name, regiment.coat, regiment.source or "Conjectural.")
        for regiment in _regiments_of(flag.colour for flag in borne)
        if not regiment.generic
    ]
    running_head = subtitle_of(title, "Colours, continued")
    rows, sources = paged(masthead, running_head, paper_flags, sources, settings.paper)
    return FlagSheet(masthead, running_head, rows, sources)
