"""Where a long part turns its pages, so that none holds only a few stray lines.

The turns are chosen here, from measured heights, so WeasyPrint and a browser turn alike.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

LEAST_SHARE = 0.25  # of a page, that each of a part's several pages should fill

# What is to be avoided, in sheets of paper.
_A_PAGE = 1
_A_STRAY_PAGE = 10
_A_BLANK_FOOT = 0.2  # for a whole page, and much less for a little


class Piece(NamedTuple):
    """What is never parted. Heights are in any one unit."""

    height: float
    harm: float = 0  # of a turn just before it, in sheets of paper
    heading: float = 0  # what is repeated above it, if it starts a page


class _Plan(NamedTuple):
    cost: float
    starts: tuple[int, ...]


def _pages_from(start: int, pieces: Sequence[Piece], room: float) -> Iterator[tuple[int, float]]:
    """Each place where the page might end, with the share of it that is then filled."""
    filled = pieces[start].heading
    for end, piece in enumerate(pieces[start:], start + 1):
        filled += piece.height
        # One piece that is too tall has a page anyway, and runs over.
        if filled > room and end > start + 1:
            return
        yield end, min(filled / room, 1)


def _cost(share: float, is_last: bool) -> float:
    cost: float = _A_PAGE
    if share < LEAST_SHARE:
        cost += _A_STRAY_PAGE * (2 - share / LEAST_SHARE)
    if not is_last:
        cost += _A_BLANK_FOOT * (1 - share) ** 2
    return cost


def page_starts(pieces: Sequence[Piece], room: float) -> frozenset[int]:
    """The places of the pieces that start a page, after the first."""
    if sum(piece.height for piece in pieces) <= room:
        return frozenset()
    best_up_to = {0: _Plan(0, ())}
    for start, piece in enumerate(pieces):
        before = best_up_to[start]
        for end, share in _pages_from(start, pieces, room):
            cost = before.cost + piece.harm + _cost(share, is_last=end == len(pieces))
            if end not in best_up_to or cost < best_up_to[end].cost:
                best_up_to[end] = _Plan(cost, (*before.starts, start))
    return frozenset(best_up_to[len(pieces)].starts[1:])
