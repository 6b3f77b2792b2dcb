"""How forces that are printed together are told apart: by their frames, inks and names."""

from collections.abc import Sequence
from typing import NamedTuple

from ..model.names import name_key

LIVERIES = 4  # in the style sheets, as livery0 to livery3


class Side(NamedTuple):
    """A force's place among those that are printed together, counted from 0."""

    place: int = 0
    has_namesake: bool = False

    @property
    def livery(self) -> int:
        return self.place % LIVERIES

    def army_name(self, name: str) -> str:
        """The number comes first, where no shortening can lose it."""
        return f"Side {self.place + 1} · {name}" if self.has_namesake else name


FIRST_SIDE = Side(0)
SECOND_SIDE = Side(1)


def side_numbered(number: int | None) -> Side:
    """As a player counts them, from 1."""
    return Side(number - 1) if number else FIRST_SIDE


def sides_named(names: Sequence[str], first: Side = FIRST_SIDE) -> list[Side]:
    """A force by itself keeps its side, since its enemy is in another print."""
    if len(names) == 1:
        return [first]
    keys = [name_key(name) for name in names]
    return [Side(place, keys.count(key) > 1) for place, key in enumerate(keys, first.place)]


class Owner(NamedTuple):
    """Whose cards and labels they are: a force, or a whole list."""

    name: str
    list_name: str
    side: Side
    not_legal: bool = False

    @property
    def short_name(self) -> str:
        return self.side.army_name(self.name)

    @property
    def full_name(self) -> str:
        if name_key(self.list_name) in name_key(self.name):
            return self.short_name
        return f"{self.short_name} · {self.list_name}"
