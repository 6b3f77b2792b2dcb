"""Holding a profile to its rule set's shape, wherever it is written."""

from typing import Any

from ...model.names import listed
from ..text.schemas import Schema, schema


class StatShape:
    """What one stat may be, by its part of the rule set's profile schema."""

    def __init__(self, part: Schema) -> None:
        self.is_row = "items" in part
        self.longest = part.get("maxItems", 1)
        self.figure = part.get("items", part)

    @property
    def least(self) -> int:
        return int(self.figure.get("minimum", 0))

    @property
    def most(self) -> int:
        return int(self.figure.get("maximum") or max(self.figure["enum"]))

    @property
    def noun(self) -> str:
        return "number" if self.figure.get("type") == "number" else "whole number"

    def allows_between(self, value: float, least: int) -> bool:
        """For a figure that changes the stat, and so need not be one that the stat can have."""
        if isinstance(value, float) and self.figure.get("type") != "number":
            return False
        return least <= value <= self.most

    def as_meant(self, value: Any) -> Any:
        """Where a row is wanted, one number is a row of one, and 0 is none."""
        if not self.is_row:
            return value
        row = list(value) if isinstance(value, list) else [value]
        return row if any(row) else []

    def allows(self, value: Any) -> bool:
        if isinstance(value, list):
            return (
                self.is_row and len(value) <= self.longest and all(map(self._allows_figure, value))
            )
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
        one = f"one {self.noun} from {self.least} to {self.most}"
        return f"{one}, or a row of up to {self.longest} in square brackets" if self.is_row else one


def stat_shapes(system: str) -> dict[str, StatShape]:
    return {
        stat: StatShape(part) for stat, part in schema(f"profiles/{system}")["properties"].items()
    }
