"""The boxes at the foot of a card. Lengths are in millimetres, and type sizes in points."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ..systems import Track
from .card import Row
from .fonts import BOLD, TEXT
from .loss_boxes import Box, ticking
from .measure import Fitted, line_count, one_line_size, shortened, text_width
from .pictures import Picture

_LABEL_SIZE = 7
_PADDING = 0.7  # beneath the rule
_BETWEEN_LINES = 0.2
# From one box to the next. Boxes take more lines sooner than be smaller than the last of these.
_PITCHES = (4.7, 4.4, 4.0)
_PITCHES_FOR_A_MULTITUDE = (4.0, 3.4, 2.7, 2.0, 1.35)
_ROOM_FOR_ONE_LINE = 10_000  # pixels
_MOST_HEIGHT = 26  # of one unit's
_WORDS_HEIGHT = 2.9
_AFTER_A_LABEL = 0.5
_BETWEEN_TRACKS = 1.5
_BEFORE_A_NAME = 0.8
_LEAST_ROOM_FOR_A_NAME = 14
_MOST_LINES_OF_A_NAME = 2


class Run(NamedTuple):
    """Boxes side by side, drawn as the roster's are."""

    picture: Picture
    signs: str  # for a reader who cannot see the picture


class Cell(NamedTuple):
    """A tag, a label, a unit's name or some boxes."""

    left: float
    tag: str = ""
    label: str = ""
    name: Fitted | None = None
    run: Run | None = None

    @property
    def height(self) -> float:
        if self.run:
            return self.run.picture.height + _BETWEEN_LINES
        return self.name.height if self.name else 0


class Line(NamedTuple):
    top: float
    height: float
    cells: tuple[Cell, ...]


class Boxes(NamedTuple):
    height: float
    lines: tuple[Line, ...]


_Lines = list[list[Cell]]


def _boxes(track: Track, crossed: int) -> list[Box]:
    is_last_fatal = bool(track.full) and not track.is_rolled
    return [
        Box(
            crossed=int(number <= crossed),
            is_fatal=is_last_fatal and number == track.boxes,
            brings_a_penalty=number in track.penalties,
            is_round=track.is_round,
        )
        for number in range(1, track.boxes + 1)
    ]


def _sign(box: Box) -> str:
    if box.crossed:
        return "☒"
    if box.is_round:
        return "○"
    if box.is_fatal:
        return "■"
    return "◩" if box.brings_a_penalty else "□"


def _run(boxes: Sequence[Box], pitch: float) -> Run | None:
    drawn = ticking(tuple(boxes), 1, _ROOM_FOR_ONE_LINE)
    if not drawn:
        return None
    picture = Picture(drawn.picture.address, round(len(boxes) * pitch, 2), pitch)
    return Run(picture, "".join(map(_sign, boxes)))


def _label_width(track: Track) -> float:
    return text_width(track.label, TEXT, _LABEL_SIZE) + _AFTER_A_LABEL


def _stacked(lines: _Lines) -> Boxes:
    placed = []
    top = _PADDING
    for cells in lines:
        height = round(max(_WORDS_HEIGHT, *(cell.height for cell in cells)), 2)
        placed.append(Line(top, height, tuple(cells)))
        top += height
    return Boxes(round(top, 2), tuple(placed))


def _flowing(
    tracks: Sequence[Track], crossed: Sequence[int], pitch: float, room: float, indent: float
) -> _Lines:
    """Each label and then its boxes. A track that does not fit the line starts another."""
    lines: _Lines = [[]]
    left = indent
    for track, to_cross in zip(tracks, crossed, strict=True):
        if lines[-1] and left + _label_width(track) + track.boxes * pitch > room:
            lines.append([])
            left = indent
        lines[-1].append(Cell(left, label=track.label))
        start = left + _label_width(track)
        a_line = int((room - start) / pitch)
        boxes = _boxes(track, to_cross)
        for first in range(0, track.boxes, a_line):
            if first:
                lines.append([])
            here = boxes[first : first + a_line]
            lines[-1].append(Cell(start, run=_run(here, pitch)))
            left = start + len(here) * pitch + _BETWEEN_TRACKS
    return lines


def _largest_flowing(
    tracks: Sequence[Track], crossed: Sequence[int], room: float, indent: float = 0
) -> _Lines:
    for pitch in _PITCHES:
        lines = _flowing(tracks, crossed, pitch, room, indent)
        if len(lines) == 1:
            return lines
    for pitch in _PITCHES_FOR_A_MULTITUDE:
        lines = _flowing(tracks, crossed, pitch, room, indent)
        if _stacked(lines).height <= _MOST_HEIGHT:
            break
    return lines


def _column_edges(tracks: Sequence[Track], pitch: float, indent: float) -> list[float]:
    """Where each track's column starts, and then where another would."""
    edges = [indent]
    for track in tracks:
        width = max(track.boxes * pitch, _label_width(track))
        edges.append(edges[-1] + width + _BETWEEN_TRACKS)
    return edges


def _name_beside(name: str, size: float, width: float) -> Fitted | None:
    """Nothing, if it would not be whole there."""
    if width < _LEAST_ROOM_FOR_A_NAME:
        return None
    lines = line_count(name, TEXT, size, width)
    return Fitted(name, size, lines) if lines <= _MOST_LINES_OF_A_NAME else None


def _name_beneath(name: str, width: float) -> Fitted:
    size = one_line_size(name, TEXT, _LABEL_SIZE, width)
    return Fitted(shortened(name, TEXT, size, width), size, lines=1)


def _tagged(rows: Sequence[Row], boxes: _Lines, indent: float, end: float, room: float) -> _Lines:
    """The same boxes for each row. Its name stands at their `end` or, failing that, below them."""
    first, *others = boxes
    size = min(one_line_size(row.name, TEXT, _LABEL_SIZE, room - end) for row in rows)
    lines: _Lines = []
    for row in rows:
        tagged = [Cell(0, tag=row.tag), *first]
        if not row.name:
            lines += [tagged, *others]
        elif name := _name_beside(row.name, size, room - end):
            lines += [[*tagged, Cell(end, name=name)], *others]
        else:
            lines += [tagged, *others, [Cell(indent, name=_name_beneath(row.name, room - indent))]]
    return lines


def _of_like_units(
    tracks: Sequence[Track], rows: Sequence[Row], crossed: Sequence[int], room: float
) -> Boxes:
    """In columns, with the labels once at their head, if they fit across the card."""
    indent = max(text_width(row.tag, BOLD, _LABEL_SIZE) for row in rows) + _BETWEEN_TRACKS
    pitch = _PITCHES[-1]
    *lefts, next_column = _column_edges(tracks, pitch, indent)
    if next_column - _BETWEEN_TRACKS > room:
        boxes = _largest_flowing(tracks, crossed, room, indent)
        return _stacked(_tagged(rows, boxes, indent, room, room))
    labels = []
    cells = []
    end = indent
    for track, left, crosses in zip(tracks, lefts, crossed, strict=True):
        labels.append(Cell(left, label=track.label))
        cells.append(Cell(left, run=_run(_boxes(track, crosses), pitch)))
        end = left + track.boxes * pitch + _BEFORE_A_NAME
    lines = _tagged(rows, [cells], indent, end, room)
    return _stacked([labels, *lines] if labels else lines)


@lru_cache(maxsize=512)
def boxes_of(
    tracks: tuple[Track, ...], rows: tuple[Row, ...], crossed: tuple[int, ...], room: float
) -> Boxes | None:
    if rows:
        return _of_like_units(tracks, rows, crossed, room)
    if not tracks:
        return None
    return _stacked(_largest_flowing(tracks, crossed, room))
