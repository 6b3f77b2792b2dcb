"""The boxes at the foot of a card. Lengths are in millimetres, and type sizes in points."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ..systems import Track
from .card import Row
from .fonts import BOLD, TEXT
from .measure import MM_A_POINT, shortened, text_width

_LABEL_SIZE = 7
_PADDING = 0.7  # beneath the rule
_BOX_EMS = 0.48  # a box is a letter, of this width
_BETWEEN_LINES = 0.2
# Boxes take more lines sooner than be smaller than the last of these.
_SIZES = (28, 26, 24)
_SIZES_FOR_A_MULTITUDE = (24, 20, 16, 12, 8)
_MOST_HEIGHT = 26  # of one unit's
_WORDS_HEIGHT = 2.9
_AFTER_A_LABEL = 0.5
_BETWEEN_TRACKS = 1.5
_LEAST_ROOM_FOR_A_NAME = 18


class Cell(NamedTuple):
    """A tag, a label or some boxes."""

    left: float
    tag: str = ""
    label: str = ""
    crossed: int = 0
    empty: int = 0


class Line(NamedTuple):
    top: float
    height: float
    cells: tuple[Cell, ...]


class Boxes(NamedTuple):
    size: float
    height: float
    lines: tuple[Line, ...]


_Lines = list[list[Cell]]


def _pitch(size: float) -> float:
    return _BOX_EMS * size * MM_A_POINT


def _label_width(track: Track) -> float:
    return text_width(track.label, TEXT, _LABEL_SIZE) + _AFTER_A_LABEL


def _stacked(lines: _Lines, size: float) -> Boxes:
    placed = []
    top = _PADDING
    for cells in lines:
        height = _WORDS_HEIGHT
        if any(cell.crossed or cell.empty for cell in cells):
            height = max(round(_pitch(size) + _BETWEEN_LINES, 2), height)
        placed.append(Line(top, height, tuple(cells)))
        top += height
    return Boxes(size, round(top, 2), tuple(placed))


def _flowing(
    tracks: Sequence[Track], crossed: Sequence[int], size: float, room: float, indent: float = 0
) -> _Lines:
    """Each label and then its boxes. A track that does not fit the line starts another."""
    pitch = _pitch(size)
    lines: _Lines = [[]]
    left = indent
    for track, to_cross in zip(tracks, crossed, strict=True):
        if lines[-1] and left + _label_width(track) + track.boxes * pitch > room:
            lines.append([])
            left = indent
        lines[-1].append(Cell(left, label=track.label))
        start = left + _label_width(track)
        a_line = int((room - start) / pitch)
        for first in range(0, track.boxes, a_line):
            if first:
                lines.append([])
            here = min(track.boxes - first, a_line)
            crosses = min(max(to_cross - first, 0), here)
            lines[-1].append(Cell(start, crossed=crosses, empty=here - crosses))
            left = start + here * pitch + _BETWEEN_TRACKS
    return lines


def _flowing_size(tracks: Sequence[Track], room: float, indent: float = 0) -> float:
    uncrossed = [0] * len(tracks)
    for size in _SIZES:
        if len(_flowing(tracks, uncrossed, size, room, indent)) == 1:
            return size
    for size in _SIZES_FOR_A_MULTITUDE:
        if _stacked(_flowing(tracks, uncrossed, size, room, indent), size).height <= _MOST_HEIGHT:
            break
    return size


def _column_edges(tracks: Sequence[Track], size: float, indent: float) -> list[float]:
    """Where each track's column starts, and then where another would."""
    edges = [indent]
    for track in tracks:
        width = max(track.boxes * _pitch(size), _label_width(track))
        edges.append(edges[-1] + width + _BETWEEN_TRACKS)
    return edges


def _name(row: Row, left: float, room: float) -> Cell:
    return Cell(left, label=shortened(row.name, TEXT, _LABEL_SIZE, room - left))


def _tagged(rows: Sequence[Row], boxes: _Lines, indent: float, end: float, room: float) -> _Lines:
    """The same boxes for each row. Its name stands at their `end` or, failing that, above them."""
    first, *others = boxes
    lines: _Lines = []
    for row in rows:
        tag = Cell(0, tag=row.tag)
        if not row.name:
            lines += [[tag, *first], *others]
        elif room - end >= _LEAST_ROOM_FOR_A_NAME:
            lines += [[tag, *first, _name(row, end, room)], *others]
        else:
            lines += [[tag, _name(row, indent, room)], *boxes]
    return lines


def _of_like_units(
    tracks: Sequence[Track], rows: Sequence[Row], crossed: Sequence[int], room: float
) -> Boxes:
    """In columns, with the labels once at their head, if they fit across the card."""
    indent = max(text_width(row.tag, BOLD, _LABEL_SIZE) for row in rows) + _BETWEEN_TRACKS
    size: float = _SIZES[-1]
    *lefts, end = _column_edges(tracks, size, indent)
    if end - _BETWEEN_TRACKS > room:
        size = _flowing_size(tracks, room, indent)
        boxes = _flowing(tracks, crossed, size, room, indent)
        return _stacked(_tagged(rows, boxes, indent, room, room), size)
    labels = []
    cells = []
    for track, left, crosses in zip(tracks, lefts, crossed, strict=True):
        labels.append(Cell(left, label=track.label))
        cells.append(Cell(left, crossed=crosses, empty=track.boxes - crosses))
    lines = _tagged(rows, [cells], indent, end, room)
    return _stacked([labels, *lines] if labels else lines, size)


@lru_cache(maxsize=512)
def boxes_of(
    tracks: tuple[Track, ...], rows: tuple[Row, ...], crossed: tuple[int, ...], room: float
) -> Boxes | None:
    if rows:
        return _of_like_units(tracks, rows, crossed, room)
    if not tracks:
        return None
    size = _flowing_size(tracks, room)
    return _stacked(_flowing(tracks, crossed, size, room), size)
