"""Pieces to be cut out, laid on pages with cut marks. Lengths are in millimetres."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from .settings import Paper

Piece = TypeVar("Piece")

# Few home printers reach nearer than this to the paper's edge.
_MARGIN = 7


class Sheet(NamedTuple, Generic[Piece]):
    placed: list[tuple[float, float, Piece]]
    upright_cuts: list[float]
    level_cuts: list[float]


def sheets(
    pieces: Sequence[Piece], width: float, height: float, paper: Paper
) -> list[Sheet[Piece]]:
    """The grid is centred, so that a sheet of backs, mirrored, lines up with its fronts."""
    page_width, page_height = paper.millimetres
    columns, rows = (
        int((page_width - 2 * _MARGIN) // width),
        int((page_height - 2 * _MARGIN) // height),
    )
    lefts = [
        round((page_width - columns * width) / 2 + column * width, 2)
        for column in range(columns + 1)
    ]
    tops = [round((page_height - rows * height) / 2 + row * height, 2) for row in range(rows + 1)]
    places = [(left, top) for top in tops[:-1] for left in lefts[:-1]]
    return [
        Sheet(
            [(*place, piece) for place, piece in zip(places, pieces[start:], strict=False)],
            lefts,
            tops,
        )
        for start in range(0, len(pieces), len(places))
    ]
