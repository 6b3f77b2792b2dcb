"""Flags in rows, and the rows on pages. Widths are in millimetres, and heights in CSS pixels."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .heights import PIXELS_A_MM, lines_of, masthead_height, page_in_pixels, running_head_height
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
    tag: str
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


def _room_in(row: Iterable[PaperFlag], width: float) -> float:
    return width - sum(flag.caption_width + _BETWEEN_FLAGS for flag in row)


def _rows(flags: Iterable[PaperFlag], width: float, fills_gaps: bool) -> list[list[PaperFlag]]:
    """To fill gaps, a small flag leaves its turn for the end of an earlier row."""
    rows: list[list[PaperFlag]] = []
    for flag in flags:
        open_rows = rows if fills_gaps else rows[-1:]
        row = next((row for row in open_rows if flag.caption_width <= _room_in(row, width)), None)
        if row is None:
            rows.append([flag])
        else:
            row.append(flag)
    return rows


def _flag_height(flag: PaperFlag) -> float:
    words = f"{flag.tag}\u00a0 {flag.caption}"  # the second space allows for the tag's bold type
    lines = lines_of(words, flag.caption_width * PIXELS_A_MM, _CAPTION_SIZE)
    return flag.picture.height * PIXELS_A_MM + lines * _CAPTION_LINE + _ROW_MARGINS


def _source_piece(source: Source, width: float) -> Piece:
    words = f"{source.regiment}. Coats: {source.coat}. {source.evidence}"
    height = lines_of(words, width, _SOURCE_SIZE) * _SOURCE_LINE + _SOURCE_MARGIN
    return Piece(height, _PARTING_THE_SOURCES)


def paged(
    masthead: Masthead,
    running_head: str,
    flags: Sequence[PaperFlag],
    sources: Sequence[Source],
    paper: Paper,
) -> tuple[list[FlagRow], list[Source]]:
    """The flags leave their order only if that saves a page."""
    width, room = page_in_pixels(paper)
    top = Piece(masthead_height(masthead, width))
    heading = running_head_height(running_head, width)
    source_pieces = [_source_piece(source, width) for source in sources]
    attempts = []
    for fills_gaps in (False, True):
        rows = _rows(flags, paper.printable.width, fills_gaps)
        row_pieces = [Piece(max(_flag_height(flag) for flag in row)) for row in rows]
        pieces = [piece._replace(heading=heading) for piece in row_pieces + source_pieces]
        attempts.append((rows, page_starts([top, *pieces], room)))
    rows, starts = min(attempts, key=lambda attempt: len(attempt[1]))
    numbered_sources = enumerate(sources, 1 + len(rows))
    return (
        [FlagRow(row, place in starts) for place, row in enumerate(rows, 1)],
        [source._replace(starts_a_page=place in starts) for place, source in numbered_sources],
    )
