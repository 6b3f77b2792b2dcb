"""The lists that an event admits, each with a flag. Lengths are in millimetres."""

from collections.abc import Sequence
from typing import NamedTuple

from ..files.events.event_file import Event
from ..files.lists.regiments import regiments_for
from ..model.army import Army
from ..model.colours import Colour, Regiment
from . import pictures
from .fonts import BOLD
from .measure import line_count, line_height
from .pictures import Picture

_MOST_ON_PARADE = 6
_COLUMNS = 4
_NO_SIDE = "May meet either side"

# In lines of the announcement's type.
_PARADE_FLAG = 5
_SMALL_FLAG = 1.8
_HEADING = 1.6
_ROW_GAP = 0.35
_BESIDE_FLAG = 4  # millimetres: the gaps on both sides of a name


class ListShown(NamedTuple):
    name: str
    flag: Picture | None


class Group(NamedTuple):
    heading: str
    lists: list[ListShown]


class Admitted(NamedTuple):
    groups: list[Group]
    is_parade: bool  # so few that they stand in one row, each beneath a large flag
    columns: int
    flag_size: float
    height: float


def _regiments(armies: Sequence[Army]) -> dict[Army, Regiment]:
    """One of the list's own before one that it borrows, and none twice if that can be helped."""
    chosen: dict[Army, Regiment] = {}
    for army in armies:
        fitting = regiments_for(army)
        fitting.sort(key=lambda regiment: regiment.armies[:1] != (army.id,))
        fitting.sort(key=lambda regiment: regiment in chosen.values())
        fitting.sort(key=lambda regiment: army.kin.isdisjoint(regiment.armies[:1]))
        if fitting:
            chosen[army] = fitting[0]
    return chosen


def _colour(regiment: Regiment) -> Colour:
    """A colonel's flag is often plain, so the most junior shows more."""
    return Colour(regiment, regiment.ranks[-1])


def _by_heading(event: Event, armies: Sequence[Army]) -> dict[str, list[Army]]:
    groups: dict[str, list[Army]] = {side: [] for side in event.sides}
    for army in armies:
        otherwise = _NO_SIDE if event.sides else army.rule_set.name
        heading = event.side_of(army) or otherwise
        groups.setdefault(heading, []).append(army)
    return {heading: lists for heading, lists in groups.items() if lists}


def _name(army: Army, needs_rules: bool) -> str:
    asides = [army.rule_set.name] if needs_rules else []
    if army.own_file:
        asides.append("the organiser's own list")
    return f"{army.name} ({'; '.join(asides)})" if asides else army.name


def _names_height(lists: Sequence[ListShown], size: float, width: float) -> float:
    return max(line_count(shown.name, BOLD, size, width) for shown in lists) * line_height(size)


def _parade(groups: list[Group], flag_size: float, size: float, width: float) -> Admitted:
    lists = [shown for group in groups for shown in group.lists]
    name_width = width / len(lists) - _BESIDE_FLAG
    height = flag_size + _ROW_GAP * line_height(size) + _names_height(lists, size, name_width)
    if len(groups) > 1:
        lines = max(line_count(group.heading, BOLD, size, name_width) for group in groups)
        height += lines * _HEADING * line_height(size)
    return Admitted(groups, True, len(lists), flag_size, height)


def _table(groups: list[Group], flag_size: float, size: float, width: float) -> Admitted:
    name_width = width / _COLUMNS - flag_size - _BESIDE_FLAG
    height = 0.0
    for group in groups:
        if len(groups) > 1:
            height += line_count(group.heading, BOLD, size, width) * _HEADING * line_height(size)
        for start in range(0, len(group.lists), _COLUMNS):
            names = _names_height(group.lists[start : start + _COLUMNS], size, name_width)
            height += max(flag_size, names) + _ROW_GAP * line_height(size)
    return Admitted(groups, False, _COLUMNS, flag_size, height)


def admitted(event: Event, armies: Sequence[Army], size: float, width: float) -> Admitted:
    """By side or else by rule set, for type of this size."""
    is_parade = len(armies) <= _MOST_ON_PARADE
    flag_size = round((_PARADE_FLAG if is_parade else _SMALL_FLAG) * line_height(size), 1)
    flags = {
        army: pictures.flag(_colour(regiment), 1) for army, regiment in _regiments(armies).items()
    }
    needs_rules = bool(event.sides) and len({army.rule_set.id for army in armies}) > 1
    groups = [
        Group(heading, [ListShown(_name(army, needs_rules), flags.get(army)) for army in lists])
        for heading, lists in _by_heading(event, armies).items()
    ]
    if is_parade:
        return _parade(groups, flag_size, size, width)
    return _table(groups, flag_size, size, width)
