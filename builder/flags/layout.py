"""Where the devices and the motto go on a cloth 100 high."""

from math import ceil, sqrt
from typing import NamedTuple

from ..model.colours import Cross, Design, Device
from .fields import BAR, CANTON, upright_at
from .paths import Box

# How many devices stand in each row, for the numbers that have a customary pattern.
_FIVE_AS_ON_A_DIE = (2, 1, 2)
_CUSTOMARY_ROWS = {3: (2, 1), 5: _FIVE_AS_ON_A_DIE, 7: (2, 3, 2), 8: (3, 2, 3), 10: (3, 4, 3)}
# A space this many times wider than it is high has no room for those patterns.
_LONG_SPACE = 1.6
# A device's share of the space, by how many go down the diagonal.
_SHARE_IN_BEND = {2: 0.5, 3: 0.36}
# Divisions that keep to the edge, with how far in they reach.
_EDGE_MARGINS = {"border": 16, "flames": 24}
_PLAIN_MARGIN = 10
_SALTIRE_ARMS = ((-1, -1), (1, 1), (1, -1), (-1, 1))
_SHORT_MOTTO = 15  # letters


class Layout(NamedTuple):
    devices: list[Box]
    device_ground: str
    motto: list[Box]
    motto_ground: str
    scroll: bool = False


def _rows(number: int, space: Box) -> tuple[int, ...]:
    if number in _CUSTOMARY_ROWS and space.width < _LONG_SPACE * space.height:
        return _CUSTOMARY_ROWS[number]
    across = min(number, ceil(sqrt(number * space.width / space.height) - 0.2))
    return tuple(min(across, number - start) for start in range(0, number, across))


def _in_rows(number: int, space: Box, largest: float) -> list[Box]:
    if not number:
        return []
    rows = _rows(number, space)
    as_on_a_die = rows == _FIVE_AS_ON_A_DIE
    columns = 3 if as_on_a_die else max(rows)
    row_step = min(space.width / columns, space.height / len(rows))
    column_step = 2 * row_step if as_on_a_die else row_step
    size = min(largest, row_step if number == 1 else row_step * 0.9)
    boxes = []
    for row, length in enumerate(rows):
        y = space.y + (row - (len(rows) - 1) / 2) * row_step
        for column in range(length):
            x = space.x + (column - (length - 1) / 2) * column_step
            boxes.append(Box(x, y, size, size))
    return boxes


def _in_bend(number: int, space: Box) -> list[Box]:
    """Down the diagonal."""
    size = min(space.width, space.height) * _SHARE_IN_BEND[number]
    boxes = []
    for index in range(number):
        offset = index / (number - 1) - 0.5
        x = space.x + offset * (space.width - size)
        y = space.y + offset * (space.height - size)
        boxes.append(Box(x, y, size, size))
    return boxes


def _on_saltire(number: int, width: float) -> list[Box]:
    """An odd one goes in the middle, and the rest go outwards along each arm in turn."""
    arms = len(_SALTIRE_ARMS)
    step = min(15, 44 / max(1, ceil((number - 1) / arms)))
    size = min(step, 14) if number > 1 else 19
    spots = []
    if number % 2:
        spots.append((0, 0))
    for index in range(number - len(spots)):
        rounds, arm = divmod(index, arms)
        across, down = _SALTIRE_ARMS[arm]
        spots.append((across * (rounds + 1), down * (rounds + 1)))
    return [Box(width / 2 + x * step * width / 100, 50 + y * step, size, size) for x, y in spots]


def _dealt(number: int, spaces: list[Box]) -> list[Box]:
    """The devices shared among the spaces, as cards are dealt."""
    even_share, left_over = divmod(number, len(spaces))
    boxes = []
    for index, space in enumerate(spaces):
        share = even_share + 1 if index < left_over else even_share
        boxes += _in_rows(share, space, largest=28)
    return boxes


def _about_diagonals(design: Design, cross: Cross, number: int, width: float) -> Layout:
    middle = width / 2
    above = Box(middle, 11, 40, 17)
    below = Box(middle, 89, 40, 17)
    all_round = [above, Box(16, 50, 27, 17), Box(width - 16, 50, 27, 17), below]
    words = (design.motto or "").split()
    motto = all_round if len(words) >= len(all_round) else [above, below]
    if cross.kind == "saltire":
        return Layout(_on_saltire(number, width), cross.tincture, motto, design.field)
    sides = [Box(17, 50, 24, 24), Box(width - 17, 50, 24, 24)]
    if design.motto and number:
        return Layout(_dealt(number, sides), design.field, [above, below], design.field)
    spaces = [Box(middle, 17, 24, 24), Box(middle, 83, 24, 24), *sides]
    return Layout(_dealt(number, spaces), design.field, motto, design.field)


def _about_upright(design: Design, cross: Cross, number: int, width: float) -> Layout:
    upright = upright_at(cross, width)
    quarters = []
    for y in (20.5, 79.5):
        for left, right in ((0, upright - BAR / 2), (upright + BAR / 2, width)):
            quarters.append(Box((left + right) / 2, y, right - left - 8, 32))
    if design.canton:
        del quarters[0]
    along_the_bar = Box(width / 2, 50, width - 10, BAR - 3)
    return Layout(_dealt(number, quarters), design.field, [along_the_bar], cross.tincture)


def _free_space(design: Design, width: float) -> Box:
    """What the edging, the canton and the streams leave."""
    margin = _PLAIN_MARGIN
    if design.division:
        margin = _EDGE_MARGINS.get(design.division.kind, _PLAIN_MARGIN)
    if not design.canton:
        return Box(width / 2, 50, width - 2 * margin, 100 - 2 * margin)
    if design.stream:
        return Box(width / 2, 86, width - 16, 20)
    start = CANTON + 3
    end = margin - 3
    y = (start + 100 - end) / 2
    if design.motto:
        return Box(width / 2, y, width - 2 * margin, 100 - CANTON - margin)
    return Box((start + width - end) / 2, y, width - end - start, 100 - end - start)


def _devices_alone(design: Design, number: int, space: Box) -> list[Box]:
    if not design.canton:
        return _in_rows(number, space, largest=66)
    if not design.stream and number in _SHARE_IN_BEND:
        return _in_bend(number, space)
    return _in_rows(number, space, largest=44)


def _devices_and_motto(device: Device, motto: str, field: str, space: Box, scroll: bool) -> Layout:
    if device.kind == "wreath" and device.number == 1 and not scroll:
        (wreath,) = _in_rows(1, space, largest=84)
        within = Box(wreath.x, wreath.y, wreath.width * 0.49, wreath.height * 0.4)
        return Layout([wreath], field, [within], field)
    motto_share = 0.24 if len(motto) < _SHORT_MOTTO or scroll else 0.33
    band = space.height * motto_share
    above = Box(space.x, space.y - band / 2 - 2, space.width, space.height - band - 4)
    below = Box(space.x, space.y + (space.height - band) / 2, space.width, band)
    return Layout(_in_rows(device.number, above, largest=60), field, [below], field, scroll)


def layout_of(design: Design, width: float) -> Layout:
    number = design.device.number if design.device else 0
    if design.cross:
        if design.cross.kind in ("saltire", "ragged"):
            return _about_diagonals(design, design.cross, number, width)
        return _about_upright(design, design.cross, number, width)
    space = _free_space(design, width)
    field = design.field
    if not design.motto:
        return Layout(_devices_alone(design, number, space), field, [], field)
    # On a patterned field, a motto can be read only on a scroll.
    scroll = design.division is not None and design.division.kind not in _EDGE_MARGINS
    if design.device:
        return _devices_and_motto(design.device, design.motto, field, space, scroll)
    if scroll:
        space = space._replace(height=min(space.height, 26))
    return Layout([], field, [space], field, scroll)
