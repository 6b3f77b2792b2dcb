"""What is sewn into the cloth: divisions, crosses, the canton and streams. The cloth is 100 high."""

from collections.abc import Iterator
from math import atan2, degrees, hypot

from ..model.colours import Cross, Design, Division
from .paths import Point, filled, placed, polygon, rectangle, stretched, stroked
from .tinctures import INKS

CANTON = 32
BORDER = 9
BAR = 18

_USUAL_PARTS = {"gyronny": 8, "stripes": 7, "pales": 5, "chequy": 6, "flames": 4}
_FLAME = "M0 -50C25 -70 35 5 58 -12Q80 -24 100 0C80 -4 72 34 52 32C30 28 22 30 0 50Z"
_STREAM = (
    "M-5 -6C6 -14 14 -9 21 -4C29 2 35 -3 43 -6C52 -9 58 -1 66 1C76 3 86 -6 100 0"
    "C87 -3 78 8 66 6C57 4 52 -1 44 2C35 6 29 12 20 7C13 3 6 1 -5 6Z"
)

# A piece of a division: its turn among the tinctures (0 is the field's), and its outline.
Piece = tuple[int, str]


def _gyrons(parts: int, width: float) -> Iterator[Piece]:
    corners = [(0, 0), (width, 0), (width, 100), (0, 100), (0, 0), (width, 0)]

    def rim(sides: float) -> Point:
        (x, y), (u, v) = corners[int(sides)], corners[int(sides) + 1]
        return x + (u - x) * (sides % 1), y + (v - y) * (sides % 1)

    for n in range(parts):
        start, end = 4 * n / parts, 4 * (n + 1) / parts
        passed = (corners[corner] for corner in range(4) if start < corner < end)
        yield n, polygon((width / 2, 50), rim(start), *passed, rim(end))


def _grid(columns: int, rows: int, width: float) -> Iterator[Piece]:
    for row in range(rows):
        for column in range(columns):
            yield (
                row + column,
                rectangle(width * column / columns, 100 * row / rows, width / columns, 100 / rows),
            )


def _flames(parts: int, width: float) -> Iterator[Piece]:
    for n in range(parts):
        along = (n + 1) / (parts + 1)
        # Those near a corner are shorter, so that none touches its neighbour round it.
        length = min(22, 72 * min(along, 1 - along))
        flame = stretched(_FLAME, length / 100, 0.75 / (parts + 1))
        for side, (x, y) in enumerate(
            [(0, 100 * along), (width * along, 0), (width, 100 * along), (width * along, 100)]
        ):
            yield n, placed(flame, x, y, turn=90 * side)


def _pieces(division: Division, width: float) -> Iterator[Piece]:
    kind, parts = division.kind, division.parts or _USUAL_PARTS.get(division.kind, 2)
    if kind == "gyronny":
        return _gyrons(max(parts, 2), width)
    if kind == "flames":
        return _flames(parts, width)
    if kind == "per-bend":
        return iter([(1, polygon((0, 0), (width, 100), (0, 100)))])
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


def _divided(field: str, division: Division, width: float, outline: str) -> str:
    others = division.tinctures
    if division.kind == "border":
        steps = enumerate(others)
        return "".join(
            stroked(outline, INKS[each], 2 * BORDER * (1 - n / len(others))) for n, each in steps
        )
    turns = others if division.kind == "flames" else (field, *others)
    paths = dict.fromkeys(others, "")
    for turn, path in _pieces(division, width):
        if (tincture := turns[turn % len(turns)]) != field:
            paths[tincture] += path
    return "".join(filled(path, INKS[tincture]) for tincture, path in paths.items())


def upright_at(cross: Cross, width: float) -> float:
    return width * (0.37 if cross.kind == "nordic" else 0.5)


def _ragged(width: float) -> str:
    reach, slope = hypot(width / 2, 50) - 7, degrees(atan2(100, width))

    def edge(side: int, starts: tuple[float, ...]) -> list[Point]:
        knot = ((0, 4.5), (5, 10), (9, 7.5), (6.5, 4.5))
        return [(reach * start + x, side * y) for start in starts for x, y in knot]

    arm = polygon(
        (0, -4.5),
        *edge(-1, (0.24, 0.5, 0.76)),
        (reach, -4.5),
        (reach - 3, 4.5),
        *edge(1, (0.36, 0.63))[::-1],
        (0, 4.5),
    )
    return "".join(
        placed(arm, width / 2, 50, turn=turn) for turn in (slope, -slope, 180 + slope, 180 - slope)
    )


def _crossed(cross: Cross, width: float) -> str:
    ink = INKS[cross.tincture]
    if cross.kind == "ragged":
        return filled(_ragged(width), ink)
    if cross.kind == "saltire":
        return stroked(
            f"M0 0L{width:g} 100M0 100L{width:g} 0", ink, BAR - 2, stroke_linecap="square"
        )
    x = upright_at(cross, width)
    return filled(
        rectangle(x - BAR / 2, 0, BAR, 100) + rectangle(0, 50 - BAR / 2, width * 1.5, BAR), ink
    )


def _canton(kind: str) -> str:
    square = rectangle(0, 0, CANTON, CANTON)
    if kind == "st-george":
        cross = rectangle(CANTON / 2 - 3.5, 0, 7, CANTON) + rectangle(
            0, CANTON / 2 - 3.5, CANTON, 7
        )
        return (
            filled(square, INKS["white"])
            + filled(cross, INKS["red"])
            + stroked(square, "#777777", 0.3)
        )
    bends = "M0 0L4 0 32 28 32 32 28 32 0 4ZM32 0L32 4 4 32 0 32 0 28 28 0Z"
    return (
        filled(square, INKS["blue"])
        + filled(bends, INKS["white"])
        + stroked(square, "#777777", 0.3)
    )


def _streams(design: Design) -> str:
    if design.cross and design.cross.kind == "saltire" and not design.canton:
        return placed(stretched(_STREAM, 1, 1.6), 0, 50, 0.35)
    number, root = design.streams, CANTON - 2 if design.canton else 0
    if number == 1:
        return placed(stretched(_STREAM, 1, 1.25), root, root, 0.72, 45)
    spread, girth = min(24 * (number - 1), 84), min(1.1, 4 / number)
    slim = stretched(_STREAM, 1, girth)
    fan = (45 + spread * (n / (number - 1) - 0.5) for n in range(number))
    return "".join(placed(placed(slim, 5 * number**0.5 - 5), root, root, 0.6, turn) for turn in fan)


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
