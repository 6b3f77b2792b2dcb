"""Holding a profile to its rule set's shape, as written and as options leave it."""

from collections.abc import Iterator, Sequence
from typing import Any

from ..model.names import listed
from ..model.units import Option, Unit, clashes
from .schemas import Schema, schema

# Far more ways to arrive at a stat than any real unit's options give.
MOST_WAYS = 100


class StatShape:
    """What one stat may be, by its part of the rule set's profile schema."""

    def __init__(self, part: Schema) -> None:
        self.is_row = "items" in part
        self.longest = part.get("maxItems", 1)
        self.figure = part.get("items", part)

    def as_meant(self, value: Any) -> Any:
        """Where a row is wanted, one number is a row of one, and 0 is none."""
        if not self.is_row:
            return value
        row = list(value) if isinstance(value, list) else [value]
        return row if any(row) else []

    def allows(self, value: Any) -> bool:
        if isinstance(value, list):
            return self.is_row and len(value) <= self.longest and all(map(self._allows_figure, value))
        return self._allows_figure(value)

    def _allows_figure(self, value: float) -> bool:
        if isinstance(value, float) and self.figure.get("type") != "number":
            return False
        if "enum" in self.figure:
            return value in self.figure["enum"]
        return bool(self.figure["minimum"] <= value <= self.figure["maximum"])

    @property
    def wanted(self) -> str:
        if "enum" in self.figure:
            return listed(map(str, self.figure["enum"]), "or")
        noun = "number" if self.figure["type"] == "number" else "whole number"
        one = f"one {noun} from {self.figure['minimum']} to {self.figure['maximum']}"
        return f"{one}, or a row of up to {self.longest} in square brackets" if self.is_row else one


def stat_shapes(system: str) -> dict[str, StatShape]:
    return {stat: StatShape(part) for stat, part in schema(f"profiles/{system}")["properties"].items()}


def _ways(unit: Unit, stat: str, options: Sequence[Option]) -> Iterator[Unit]:
    """The unit with each option, alone and after each choice among those before it that gives another figure."""
    reached: dict[object, Unit] = {None: unit}
    for option in options:
        for before in list(reached.values()):
            if clashes((*before.taken, option)):
                continue
            after = before.taking([option])
            yield after
            groups = frozenset(taken.group for taken in after.taken)
            if len(reached) < MOST_WAYS:
                reached.setdefault((str(after.profile[stat]), groups), after)


def misshapen(unit: Unit, options: Sequence[Option], shapes: dict[str, StatShape]) -> Iterator[tuple[str, Unit]]:
    """Each stat that some choice of these options takes out of its shape, and the unit with that choice."""
    for stat, shape in shapes.items():
        changing = [option for option in options if stat in (*option.profile, *option.adjust, *option.at_most)]
        if not any(stat in option.adjust or stat in option.at_most for option in changing):
            continue  # a `profile` is checked as it is read
        for way in _ways(unit, stat, changing):
            if not shape.allows(way.profile[stat]):
                yield stat, way
                break
