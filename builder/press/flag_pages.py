"""Flags in rows, and the rows on pages. Widths are in millimetres, and heights in CSS pixels."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .heights import PIXELS_A_MM, lines_of, masthead_height, page_in_pixels
from .page_turns import Piece, page_starts
from .paper import Paper
from .pictures import Picture
from .views import Masthead

# As flags.css sets them.
_BETWEEN_FLAGS = 3
_CAPTION_SIZE = 7
_CAPTION_LINE = 11
_ROW_MARGINS = 12
_SOURCE_SIZE = 7.5
_SOURCE_LINE = 12
_SOURCE_MARGIN = 2
_PARTING_THE_SOURCES = 0.5  # sheets of paper


class PaperFlag(NamedTuple):
    picture: Picture
    caption: str
    caption_width: float


class FlagRow(NamedTuple):
    flags: list[PaperFlag]
    starts_a_page: bool


class Source(NamedTuple):
    """What is known of a regiment."""

    regiment: str
    coat: str | None
    evidence: str
    starts_a_page: bool = False


def _rows(flags: Iterable[PaperFlag], width: float) -> list[list[PaperFlag]]:
    rows: list[list[PaperFlag]] = []
    room = 0.0
    for flag in flags:
        if flag.caption_width > room:
            rows.append([])
            room = width
        rows[-1].append(flag)
        room -= flag.caption_width + _BETWEEN_FLAGS
    return rows


def _flag_height(flag: PaperFlag) -> float:
    lines = lines_of(flag.caption, flag.caption_width * PIXELS_A_MM, _CAPTION_SIZE)
    return flag.picture.height * PIXELS_A_MM + lines * _CAPTION_LINE + _ROW_MARGINS


def _source_piece(source: Source, width: float) -> Piece:
    words = f"{source.regiment}. Coats: {source.coat}. {source.evidence}"
    height = lines_of(words, width, _SOURCE_SIZE) * _SOURCE_LINE + _SOURCE_MARGIN
    return Piece(height, _PARTING_THE_SOURCES)


def paged(
    masthead: Masthead, flags: Iterable[PaperFlag], sources: Sequence[Source], paper: Paper
) -> tuple[list[FlagRow], list[Source]]:
    width, room = page_in_pixels(paper)
    rows = _rows(flags, paper.printable.width)
    pieces = [
        Piece(masthead_height(masthead, width)),
        *(Piece(max(_flag_height(flag) for flag in row)) for row in rows),
        *(_source_piece(source, width) for source in sources),
    ]
    starts = page_starts(pieces, room)
    numbered_sources = enumerate(sources, 1 + len(rows))
    return (
        [FlagRow(row, place in starts) for place, row in enumerate(rows, 1)],
        [source._replace(starts_a_page=place in starts) for place, source in numbered_sources],
    )
