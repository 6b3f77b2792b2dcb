"""Boxes to cross off, as one drawing, which is much quicker to lay out than a box each.

Lengths are in CSS pixels, to which a browser rounds its rows.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from ..model.rules import RuleSet
from ..model.units import Unit
from ..systems.play import Condition, Flag, Loss, Play, Tally, play_of
from .pictures import Picture, address

_SIDE = 16
_DIVIDED_SIDE = 22
_GAP = 3
_MOST_BOXES = 48  # of one unit. More are a number to be written in
_CORNER = 5
_QUARTERS = 4
_OUTLINE = 'fill="none" stroke="#1d1a16" stroke-width=".8"'
_FAINT = 'fill="none" stroke="#9a8f7e" stroke-width=".6"'
_CROSS = 'fill="none" stroke="#8c1d18" stroke-width="1.4" stroke-linecap="round"'


class Box(NamedTuple):
    parts: int = 1  # the losses that fill it: up to four have a place each
    crossed: int = 0  # of its parts
    is_fatal: bool = False  # shaded
    brings_a_penalty: bool = False  # with a black corner
    is_spare: bool = False  # faint, since its loss does not count towards the unit's
    is_round: bool = False


class Ticking(NamedTuple):
    """A line of boxes, or a few, for each of some like units."""

    picture: Picture
    pitch: int  # from one unit's to the next
    has_spares: bool = False


def _tally_boxes(tally: Tally, lost: int, is_divided: bool) -> Iterator[Box]:
    for before, step in pairwise((tally.empty, *tally.steps)):
        box = Box(
            crossed=int(lost >= step),
            brings_a_penalty=step in tally.penalties,
            is_spare=tally.of is Loss.ATTACHED,
        )
        if is_divided and step - before <= _QUARTERS:
            parts = step - before
            box = box._replace(parts=parts, crossed=min(max(lost - before, 0), parts))
        yield box


def _casualty_boxes(play: Play, start: Condition) -> list[Box]:
    fresh = Condition(start.unit)
    tallies = play.tallies(fresh)
    if not tallies or not tallies[0].steps:
        return []
    main, *others = tallies
    odd_losses_last = bool(play.casualties_kept(fresh._replace(casualties=1)))
    boxes = list(_tally_boxes(main, start.casualties, odd_losses_last))
    # Where the stamina is still to be rolled for, nobody knows which box is the last.
    if not play.stamina_by_roll(start.unit):
        boxes[-1] = boxes[-1]._replace(is_fatal=True)
    for tally in others:
        if tally.of is not main.of:
            boxes += _tally_boxes(tally, start.lost(tally.of), is_divided=False)
    return boxes


def unit_boxes(unit: Unit, casualties: int, rule_set: RuleSet) -> tuple[Box, ...]:
    """The same losses as the scorekeeper counts, and a ring for disorder."""
    play = play_of(rule_set)
    boxes = _casualty_boxes(play, play.at_the_start(unit, casualties))
    if Flag.DISORDERED in play.flags(unit):
        boxes.append(Box(is_round=True))
    return tuple(boxes)


def _square(left: float, top: float, width: float, height: float) -> str:
    return f"M{left:g} {top:g}h{width:g}v{height:g}h{-width:g}z"


def _ring(left: float, top: float, side: float) -> str:
    radius = _SIDE / 2 - 1
    arc = f"a{radius:g} {radius:g} 0 0 0"
    start = f"M{left + side / 2 - radius:g} {top + side / 2:g}"
    return f"{start}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0"


def _crosses(box: Box, left: float, top: float, side: float) -> Iterator[str]:
    across = 1 if box.parts == 1 else 2
    cell = side / across
    margin = cell / 5
    length = cell - 2 * margin
    for part in range(box.crossed):
        row, column = divmod(part, across)
        start = f"M{left + column * cell + margin:g} {top + row * cell + margin:g}"
        yield f"{start}l{length:g} {length:g}m0 {-length:g}l{-length:g} {length:g}"


def _strokes(box: Box, left: float, top: float, side: float) -> Iterator[tuple[str, str]]:
    """Each is a style, and a path to draw in it."""
    outline = _square(left, top, side, side)
    if box.is_fatal:
        yield 'fill="#ddd3bf"', outline
    if box.brings_a_penalty:
        yield 'fill="#1d1a16"', f"M{left:g} {top:g}h{_CORNER}l{-_CORNER} {_CORNER}z"
    if box.parts > 1:
        yield _FAINT, f"M{left + side / 2:g} {top:g}v{side:g}"
    if box.parts > 2:
        yield _FAINT, f"M{left:g} {top + side / 2:g}h{side:g}"
    if box.is_round:
        outline = _ring(left, top, side)
    yield _FAINT if box.is_spare else _OUTLINE, outline
    for cross in _crosses(box, left, top, side):
        yield _CROSS, cross


def _picture(paths: dict[str, str], width: int, height: int) -> Picture:
    # Fills go first, beneath the lines.
    styles = sorted(paths, key=lambda style: "stroke" in style)
    shapes = "".join(f'<path {style} d="{paths[style]}"/>' for style in styles)
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{shapes}</svg>'
    return Picture(address(svg), width, height)


def _to_write_in(units: int, room: int) -> Ticking:
    pitch = _DIVIDED_SIDE + _GAP
    frames = (
        _square(_GAP / 2, unit * pitch + _GAP / 2, room - _GAP, _DIVIDED_SIDE)
        for unit in range(units)
    )
    return Ticking(_picture({_OUTLINE: "".join(frames)}, room, units * pitch), pitch)


def _places(boxes: Sequence[Box], most_across: int) -> list[tuple[int, int]]:
    """Each box's line and column. The lines are of much the same length."""
    lines = ceil(len(boxes) / most_across)
    across = ceil(len(boxes) / lines)
    return [divmod(place, across) for place in range(len(boxes))]


def _side(boxes: Sequence[Box]) -> int:
    return _DIVIDED_SIDE if any(box.parts > 2 for box in boxes) else _SIDE


@lru_cache(maxsize=512)
def ticking(boxes: tuple[Box, ...], units: int, room: int) -> Ticking | None:
    if not boxes:
        return None
    if len(boxes) > _MOST_BOXES:
        return _to_write_in(units, room)
    side = _side(boxes)
    step = side + _GAP
    places = _places(boxes, room // step)
    pitch = step * (max(line for line, _ in places) + 1)
    paths: dict[str, str] = {}
    for unit in range(units):
        for box, (line, column) in zip(boxes, places, strict=True):
            left = column * step + _GAP / 2
            top = unit * pitch + line * step + _GAP / 2
            for style, path in _strokes(box, left, top, side):
                paths[style] = paths.get(style, "") + path
    width = step * (max(column for _, column in places) + 1)
    has_spares = any(box.is_spare for box in boxes)
    return Ticking(_picture(paths, width, units * pitch), pitch, has_spares)
