"""What is sewn into a cloth 100 high: divisions, crosses, the canton and streams."""

from collections.abc import Iterator
from math import atan2, degrees, hypot
from typing import NamedTuple

from ..model.colours import Cross, Design, Division
from .paths import Point, filled, placed, polygon, rectangle, stretched, stroked
from .tinctures import INKS

CANTON = 32
BORDER = 9
BAR = 18

_CANTON_EDGE_INK = "#777777"
_USUAL_PARTS = {"gyronny": 8, "stripes": 7, "pales": 5, "chequy": 6, "flames": 4}
_FLAME = "M0 -50C25 -70 35 5 58 -12Q80 -24 100 0C80 -4 72 34 52 32C30 28 22 30 0 50Z"
_STREAM = (
    "M-5 -6C6 -14 14 -9 21 -4C29 2 35 -3 43 -6C52 -9 58 -1 66 1C76 3 86 -6 100 0"
    "C87 -3 78 8 66 6C57 4 52 -1 44 2C35 6 29 12 20 7C13 3 6 1 -5 6Z"
)


class Piece(NamedTuple):
    """A piece of a division."""

    turn: int  # the tinctures take turns, starting with the field's
    outline: str


def _gyrons(parts: int, width: float) -> Iterator[Piece]:
    corners = [(0, 0), (width, 0), (width, 100), (0, 100)]

    def on_rim(sides_passed: float) -> Point:
        side = int(sides_passed)
        along = sides_passed % 1
        x, y = corners[side % 4]
        next_x, next_y = corners[(side + 1) % 4]
        return x + (next_x - x) * along, y + (next_y - y) * along

    for turn in range(parts):
        start = 4 * turn / parts
        end = 4 * (turn + 1) / parts
        passed = [corner for side, corner in enumerate(corners) if start < side < end]
        yield Piece(turn, polygon((width / 2, 50), on_rim(start), *passed, on_rim(end)))


def _grid(columns: int, rows: int, width: float) -> Iterator[Piece]:
    for row in range(rows):
        for column in range(columns):
            left = width * column / columns
            top = 100 * row / rows
            yield Piece(row + column, rectangle(left, top, width / columns, 100 / rows))


def _flames(parts: int, width: float) -> Iterator[Piece]:
    for turn in range(parts):
        along = (turn + 1) / (parts + 1)
        # Those near a corner are shorter, so that none touches its neighbour round it.
        length = min(22, 72 * min(along, 1 - along))
        flame = stretched(_FLAME, length / 100, 0.75 / (parts + 1))
        roots = [(0, 100 * along), (width * along, 0), (width, 100 * along), (width * along, 100)]
        for side, (x, y) in enumerate(roots):
            yield Piece(turn, placed(flame, x, y, turn=90 * side))


def _pieces(division: Division, width: float) -> Iterator[Piece]:
    kind = division.kind
    parts = division.parts or _USUAL_PARTS.get(kind, 2)
    if kind == "gyronny":
        return _gyrons(max(parts, 2), width)
    if kind == "flames":
        return _flames(parts, width)
    if kind == "per-bend":
        return iter([Piece(1, polygon((0, 0), (width, 100), (0, 100)))])
    bands = len(division.tinctures) + 1
    columns, rows = {
        "stripes": (1, parts),
        "pales": (parts, 1),
        "chequy": (round(parts * width / 100), parts),
        "quarterly": (2, 2),
        "per-pale": (bands, 1),
        "per-fess": (1, bands),
    }[kind]
    return _grid(columns, rows, width)


def _border(tinctures: tuple[str, ...], outline: str) -> str:
    """Each tincture is a narrower stroke over the one before."""
    strokes = ""
    for index, tincture in enumerate(tinctures):
        strokes += stroked(outline, INKS[tincture], 2 * BORDER * (1 - index / len(tinctures)))
    return strokes


def _divided(field: str, division: Division, width: float, outline: str) -> str:
    others = division.tinctures
    if division.kind == "border":
        return _border(others, outline)
    turns = others if division.kind == "flames" else (field, *others)
    paths = dict.fromkeys(others, "")
    for piece in _pieces(division, width):
        tincture = turns[piece.turn % len(turns)]
        if tincture != field:
            paths[tincture] += piece.outline
    return "".join(filled(path, INKS[tincture]) for tincture, path in paths.items())


def upright_at(cross: Cross, width: float) -> float:
    return width * (0.37 if cross.kind == "nordic" else 0.5)


def _ragged(width: float) -> str:
    """A saltire of two knotted staves."""
    reach = hypot(width / 2, 50) - 7
    slope = degrees(atan2(100, width))

    def edge(side: int, starts: tuple[float, ...]) -> list[Point]:
        knot = ((0, 4.5), (5, 10), (9, 7.5), (6.5, 4.5))
        return [(reach * start + x, side * y) for start in starts for x, y in knot]

    arm = polygon(
        (0, -4.5),
        *edge(-1, (0.24, 0.5, 0.76)),
        (reach, -4.5),
        (reach - 3, 4.5),
        *reversed(edge(1, (0.36, 0.63))),
        (0, 4.5),
    )
    turns = (slope, -slope, 180 + slope, 180 - slope)
    return "".join(placed(arm, width / 2, 50, turn=turn) for turn in turns)


def _crossed(cross: Cross, width: float) -> str:
    ink = INKS[cross.tincture]
    if cross.kind == "ragged":
        return filled(_ragged(width), ink)
    if cross.kind == "saltire":
        diagonals = f"M0 0L{width:g} 100M0 100L{width:g} 0"
        return stroked(diagonals, ink, BAR - 2, stroke_linecap="square")
    upright = rectangle(upright_at(cross, width) - BAR / 2, 0, BAR, 100)
    bar = rectangle(0, 50 - BAR / 2, width * 1.5, BAR)  # long enough for a guidon's tails
    return filled(upright + bar, ink)


def _canton(kind: str) -> str:
    square = rectangle(0, 0, CANTON, CANTON)
    edge = stroked(square, _CANTON_EDGE_INK, 0.3)
    if kind == "st-george":
        upright = rectangle(CANTON / 2 - 3.5, 0, 7, CANTON)
        bar = rectangle(0, CANTON / 2 - 3.5, CANTON, 7)
        return filled(square, INKS["white"]) + filled(upright + bar, INKS["red"]) + edge
    saltire = "M0 0L4 0 32 28 32 32 28 32 0 4ZM32 0L32 4 4 32 0 32 0 28 28 0Z"
    return filled(square, INKS["blue"]) + filled(saltire, INKS["white"]) + edge


def _fan_of_streams(number: int, root: float) -> str:
    spread = min(24 * (number - 1), 84)
    girth = min(1.1, 4 / number)
    # The more there are, the further out they start, so that they do not run together.
    stream = placed(stretched(_STREAM, 1, girth), x=5 * number**0.5 - 5)
    fan = ""
    for index in range(number):
        turn = 45 + spread * (index / (number - 1) - 0.5)
        fan += placed(stream, root, root, scale=0.6, turn=turn)
    return fan


def _streams(design: Design) -> str:
    if design.cross and design.cross.kind == "saltire" and not design.canton:
        return placed(stretched(_STREAM, 1, 1.6), 0, 50, scale=0.35)
    root = CANTON - 2 if design.canton else 0
    if design.streams == 1:
        return placed(stretched(_STREAM, 1, 1.25), root, root, scale=0.72, turn=45)
    return _fan_of_streams(design.streams, root)


def sewn(design: Design, width: float, body: float, outline: str) -> str:
    """All that lies over the plain field. `body` is the width without a guidon's tails."""
    layers = []
    if design.division:
        layers.append(_divided(design.field, design.division, width, outline))
    if design.cross:
        layers.append(_crossed(design.cross, body))
    if design.stream:
        layers.append(filled(_streams(design), INKS[design.stream]))
    if design.canton:
        layers.append(_canton(design.canton))
    return "".join(layers)
