"""Where the devices and the motto go on a cloth 100 high."""

from math import ceil, sqrt
from typing import NamedTuple

from ..model.colours import Cross, Design
from .fields import BAR, CANTON, upright_at
from .paths import Box

_ROWS = {3: (2, 1), 5: (2, 1, 2), 7: (2, 3, 2), 8: (3, 2, 3), 10: (3, 4, 3)}


class Layout(NamedTuple):
    devices: list[Box]
    device_ground: str
    motto: list[Box]
    motto_ground: str
    scroll: bool = False


def _in_rows(number: int, box: Box, largest: float) -> list[Box]:
    if not number:
        return []
    across = min(number, ceil(sqrt(number * box.width / box.height) - 0.2))
    rows = tuple(min(across, number - start) for start in range(0, number, across))
    if box.width < 1.6 * box.height:
        rows = _ROWS.get(number, rows)
    columns = 3 if rows == _ROWS[5] else max(rows)
    step = min(box.width / columns, box.height / len(rows))
    size = min(largest, step * (1 if number == 1 else 0.9))
    gap = 2 * step if rows == _ROWS[5] else step
    return [
        Box(
            box.x + (n - (length - 1) / 2) * gap,
            box.y + (row - (len(rows) - 1) / 2) * step,
            size,
            size,
        )
        for row, length in enumerate(rows)
        for n in range(length)
    ]


def _in_bend(number: int, box: Box) -> list[Box]:
    size = min(box.width, box.height) * {2: 0.5, 3: 0.36}[number]
    offsets = (n / (number - 1) - 0.5 for n in range(number))
    return [
        Box(box.x + at * (box.width - size), box.y + at * (box.height - size), size, size)
        for at in offsets
    ]


def _on_saltire(number: int, width: float) -> list[Box]:
    arms = ((-1, -1), (1, 1), (1, -1), (-1, 1))
    step = min(15, 44 / max(1, ceil((number - 1) / 4)))
    spots = [(0, 0)] * (number % 2)
    spots += [
        (arms[n % 4][0] * (n // 4 + 1), arms[n % 4][1] * (n // 4 + 1))
        for n in range(number - number % 2)
    ]
    size = min(step, 14) if number > 1 else 19
    return [Box(width / 2 + x * step * width / 100, 50 + y * step, size, size) for x, y in spots]


def _about_diagonals(design: Design, cross: Cross, number: int, width: float) -> Layout:
    x = width / 2
    quarters = [
        Box(x, 11, 40, 17),
        Box(16, 50, 27, 17),
        Box(width - 16, 50, 27, 17),
        Box(x, 89, 40, 17),
    ]
    words = len((design.motto or "").split())
    motto = quarters if words >= 4 else [quarters[0], quarters[3]]
    if cross.kind == "saltire":
        return Layout(_on_saltire(number, width), cross.tincture, motto, design.field)
    spaces = [
        Box(x, 17, 24, 24),
        Box(x, 83, 24, 24),
        Box(17, 50, 24, 24),
        Box(width - 17, 50, 24, 24),
    ]
    if design.motto:
        spaces, motto = (spaces[2:], [quarters[0], quarters[3]]) if number else (spaces, motto)
    return Layout(_dealt(number, spaces), design.field, motto, design.field)


def _dealt(number: int, spaces: list[Box]) -> list[Box]:
    shares = (len(range(n, number, len(spaces))) for n in range(len(spaces)))
    return [
        box
        for share, space in zip(shares, spaces, strict=True)
        for box in _in_rows(share, space, 28)
    ]


def _about_upright(design: Design, cross: Cross, number: int, width: float) -> Layout:
    x = upright_at(cross, width)
    sides = ((0, x - BAR / 2), (x + BAR / 2, width))
    quarters = [
        Box((left + right) / 2, y, right - left - 8, 32)
        for y in (20.5, 79.5)
        for left, right in sides
    ]
    devices = _dealt(number, quarters[1:] if design.canton else quarters)
    return Layout(devices, design.field, [Box(width / 2, 50, width - 10, BAR - 3)], cross.tincture)


def _free_space(design: Design, width: float) -> Box:
    edged = design.division is not None and design.division.kind in ("border", "flames")
    margin = {"border": 16, "flames": 24}[design.division.kind] if design.division and edged else 10
    if design.canton and design.stream:
        return Box(width / 2, 86, width - 16, 20)
    if design.canton and design.motto:
        return Box(
            width / 2, (CANTON + 3 + 103 - margin) / 2, width - 2 * margin, 100 - CANTON - margin
        )
    if design.canton:
        start, end = CANTON + 3, margin - 3
        return Box(
            (start + width - end) / 2,
            (start + 100 - end) / 2,
            width - end - start,
            100 - end - start,
        )
    return Box(width / 2, 50, width - 2 * margin, 100 - 2 * margin)


def layout_of(design: Design, width: float) -> Layout:
    number = design.device.number if design.device else 0
    if cross := design.cross:
        about = _about_diagonals if cross.kind in ("saltire", "ragged") else _about_upright
        return about(design, cross, number, width)
    space, field = _free_space(design, width), design.field
    scroll = design.division is not None and design.division.kind not in ("border", "flames")
    if not design.motto:
        if design.canton and not design.stream and number in (2, 3):
            return Layout(_in_bend(number, space), field, [], field)
        return Layout(_in_rows(number, space, 44 if design.canton else 66), field, [], field)
    if not design.device:
        return Layout(
            [],
            field,
            [space._replace(height=min(space.height, 26)) if scroll else space],
            field,
            scroll,
        )
    if design.device.kind == "wreath" and number == 1 and not scroll:
        (wreath,) = _in_rows(1, space, 84)
        return Layout(
            [wreath],
            field,
            [Box(wreath.x, wreath.y, wreath.width * 0.49, wreath.height * 0.4)],
            field,
        )
    band = space.height * (0.24 if len(design.motto) < 15 or scroll else 0.33)
    above = Box(space.x, space.y - band / 2 - 2, space.width, space.height - band - 4)
    below = Box(space.x, space.y + (space.height - band) / 2, space.width, band)
    return Layout(_in_rows(number, above, 60), field, [below], field, scroll)
