"""Path data and the elements that carry it.

Paths here use only the absolute commands M, L, Q, C and Z.
"""

import re
from collections.abc import Callable
from itertools import pairwise
from math import cos, radians, sin
from typing import NamedTuple

Point = tuple[float, float]

_PAIR = re.compile(r"(?P<x>-?[\d.]+) (?P<y>-?[\d.]+)")
_STEP = re.compile(r"([MLQC])([^MLQCZ]+)")
_CIRCLE_OF_100 = (
    "M0 -100C55 -100 100 -55 100 0C100 55 55 100 0 100"
    "C-55 100 -100 55 -100 0C-100 -55 -55 -100 0 -100Z"
)


class Box(NamedTuple):
    """A space on the cloth, by its centre and size."""

    x: float
    y: float
    width: float
    height: float


def figure(value: float) -> str:
    rounded = round(value, 1)
    if rounded == 0:
        return "0"  # never -0
    return f"{rounded:g}"


def element(tag: str, inside: str = "", **attributes: str | float) -> str:
    opening = tag
    for keyword, value in attributes.items():
        name = keyword.replace("_", "-")
        text = value if isinstance(value, str) else f"{value:g}"
        opening += f' {name}="{text}"'
    if inside:
        return f"<{opening}>{inside}</{tag}>"
    return f"<{opening}/>"


def filled(path: str, ink: str) -> str:
    return element("path", d=path, fill=ink) if path else ""


def stroked(path: str, ink: str, width: float, **attributes: str | float) -> str:
    if not path:
        return ""
    return element("path", "", d=path, fill="none", stroke=ink, stroke_width=width, **attributes)


def _joined(points: list[Point]) -> str:
    return " ".join(f"{figure(x)} {figure(y)}" for x, y in points)


def _points(path: str) -> list[Point]:
    return [(float(x), float(y)) for x, y in _PAIR.findall(path)]


def polygon(start: Point, *corners: Point) -> str:
    return f"M{_joined([start])}L{_joined(list(corners))}Z"


def rectangle(left: float, top: float, width: float, height: float) -> str:
    right = left + width
    bottom = top + height
    return polygon((left, top), (right, top), (right, bottom), (left, bottom))


def _mapped(path: str, move: Callable[[float, float], Point]) -> str:
    def moved(pair: re.Match[str]) -> str:
        x, y = move(float(pair["x"]), float(pair["y"]))
        return f"{figure(x)} {figure(y)}"

    return _PAIR.sub(moved, path)


def placed(path: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    """Scaled and turned clockwise by degrees about the origin, then moved."""
    along = scale * cos(radians(turn))
    across = scale * sin(radians(turn))

    def move(old_x: float, old_y: float) -> Point:
        return x + old_x * along - old_y * across, y + old_x * across + old_y * along

    return _mapped(path, move)


def around(path: str, times: int, start: float = 0) -> str:
    return "".join(placed(path, turn=start + 360 * copy / times) for copy in range(times))


def circle(x: float, y: float, radius: float) -> str:
    return placed(_CIRCLE_OF_100, x, y, radius / 100)


def stretched(path: str, wide: float, high: float) -> str:
    return _mapped(path, lambda x, y: (x * wide, y * high))


def paired(path: str) -> str:
    """With its mirror image."""
    return path + stretched(path, -1, 1)


def _steps_back(outline: str) -> str:
    """The steps from an outline's last point to its first."""
    points = _points(outline)
    _opening_move, *steps = _STEP.findall(outline)
    end = len(points) - 1
    path = ""
    for command, figures in reversed(steps):
        start = end - len(_points(figures))
        path += command + _joined(list(reversed(points[start:end])))
        end = start
    return path


def symmetric(half: str) -> str:
    """The whole of an outline whose half starts and ends on the upright axis."""
    other_half = stretched(half, -1, 1)
    return f"{half}{_steps_back(other_half)}Z"


def _runs_clockwise(points: list[Point]) -> bool:
    """By the sign of the area within them."""
    edges = pairwise([*points, points[0]])
    return sum(x * next_y - next_x * y for (x, y), (next_x, next_y) in edges) > 0


def wound(path: str, clockwise: bool = True) -> str:
    """Every outline running one way, so that overlaps fill. Those run the other way cut holes."""
    outlines = []
    for outline in re.findall("M[^M]+", path):
        points = _points(outline)
        if _runs_clockwise(points) == clockwise:
            outlines.append(outline)
        else:
            outlines.append(f"M{_joined(points[-1:])}{_steps_back(outline)}Z")
    return "".join(outlines)
