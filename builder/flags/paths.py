"""Path data and the elements that carry it. Paths here use only the absolute commands M, L, Q, C and Z."""

import re
from collections.abc import Callable
from math import cos, radians, sin
from typing import NamedTuple

Point = tuple[float, float]

_PAIR = re.compile(r"(-?[\d.]+) (-?[\d.]+)")
_STEP = re.compile(r"([MLQC])([^MLQCZ]+)")


class Box(NamedTuple):
    """A space on the cloth, by its centre and size."""

    x: float
    y: float
    width: float
    height: float


def figure(value: float) -> str:
    return f"{round(value, 1) + 0:g}"


def element(tag: str, inside: str = "", **attributes: str | float) -> str:
    written = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else format(value, "g")}"'
        for key, value in attributes.items()
    )
    return f"<{tag}{written}>{inside}</{tag}>" if inside else f"<{tag}{written}/>"


def filled(path: str, ink: str) -> str:
    return element("path", d=path, fill=ink) if path else ""


def stroked(path: str, ink: str, width: float, **attributes: str | float) -> str:
    return (
        element("path", "", d=path, fill="none", stroke=ink, stroke_width=width, **attributes)
        if path
        else ""
    )


def _joined(points: list[Point]) -> str:
    return " ".join(f"{figure(x)} {figure(y)}" for x, y in points)


def _points(path: str) -> list[Point]:
    return [(float(x), float(y)) for x, y in _PAIR.findall(path)]


def polygon(*points: Point) -> str:
    return f"M{_joined([points[0]])}L{_joined(list(points[1:]))}Z"


def rectangle(left: float, top: float, width: float, height: float) -> str:
    return polygon(
        (left, top), (left + width, top), (left + width, top + height), (left, top + height)
    )


def _mapped(path: str, move: Callable[[float, float], Point]) -> str:
    return _PAIR.sub(lambda pair: _joined([move(float(pair[1]), float(pair[2]))]), path)


def placed(path: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    """Scaled and turned clockwise by degrees about the origin, then moved."""
    along, across = scale * cos(radians(turn)), scale * sin(radians(turn))
    return _mapped(path, lambda u, v: (x + u * along - v * across, y + u * across + v * along))


def around(path: str, times: int, start: float = 0) -> str:
    return "".join(placed(path, turn=start + 360 * n / times) for n in range(times))


def circle(x: float, y: float, radius: float) -> str:
    unit = "M0 -100C55 -100 100 -55 100 0C100 55 55 100 0 100C-55 100 -100 55 -100 0C-100 -55 -55 -100 0 -100Z"
    return placed(unit, x, y, radius / 100)


def stretched(path: str, wide: float, high: float) -> str:
    return _mapped(path, lambda x, y: (x * wide, y * high))


def paired(path: str) -> str:
    return path + stretched(path, -1, 1)


def _backwards(outline: str) -> tuple[str, str]:
    """The move to an outline's last point, and the steps from there to its first."""
    points = _points(outline)
    at, steps = len(points) - 1, []
    for command, figures in reversed(_STEP.findall(outline)[1:]):
        size = len(_points(figures))
        steps.append(command + _joined(points[at - size : at][::-1]))
        at -= size
    return f"M{_joined(points[-1:])}", "".join(steps)


def symmetric(half: str) -> str:
    """The whole of an outline whose half starts and ends on the upright axis."""
    return f"{half}{_backwards(stretched(half, -1, 1))[1]}Z"


def wound(path: str, clockwise: bool = True) -> str:
    """Every outline running one way, so that overlaps fill; outlines that run the other way cut holes."""
    outlines = []
    for outline in re.findall("M[^M]+", path):
        points = _points(outline)
        area = sum(
            x * v - u * y for (x, y), (u, v) in zip(points, points[1:] + points[:1], strict=True)
        )
        outlines.append(outline if (area > 0) == clockwise else "".join(_backwards(outline)) + "Z")
    return "".join(outlines)
