"""A limit, written once: the same object judges a force, bounds the solver and is put into words."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NamedTuple, Protocol


class Scope(StrEnum):
    ARMY = "army"
    BATTALIA = "battalia"


class Measure(StrEnum):
    UNITS = "units"
    BATTALIAS = "battalias"
    KINDS = "kinds"
    POINTS = "points"
    PERCENT = "percent"


class Side(StrEnum):
    MIN = "min"
    MAX = "max"


class Piece(Protocol):
    """Something that a limit can count: a unit, a commander or a battalia's option."""

    @property
    def kind(self) -> str: ...
    @property
    def id(self) -> str: ...
    @property
    def points(self) -> int: ...
    @property
    def counted_as(self) -> frozenset[str]: ...
    @property
    def option_ids(self) -> frozenset[str]: ...


# What one battalia holds, each piece with its number.
Holding = Sequence[tuple[Piece, int]]


class Selector(NamedTuple):
    singular: str
    plural: str
    kind: str | None = "unit"  # None selects every kind
    names: frozenset[str] = frozenset({"any"})
    having: frozenset[str] = frozenset()
    lacking: frozenset[str] = frozenset()

    def selects(self, piece: Piece) -> bool:
        return (
            not self.names.isdisjoint(piece.counted_as)
            and self.kind in (piece.kind, None)
            and (not self.having or not self.having.isdisjoint(piece.option_ids))
            and self.lacking.isdisjoint(piece.option_ids)
        )

    def number_in(self, holdings: Sequence[Holding]) -> int:
        return sum(
            number for holding in holdings for piece, number in holding if self.selects(piece)
        )


EVERYTHING = Selector("piece", "pieces", kind=None)
ANY_UNIT = Selector("unit", "units")
SIDES: tuple[Literal["min", "max"], ...] = ("min", "max")


class Breach(NamedTuple):
    figure: int
    allowed: int
    per_figure: int
    rounded: bool  # whether `allowed` was a fraction


@dataclass(frozen=True, eq=False)
class Limit:
    id: str
    count: Selector
    side: Literal["min", "max"]
    amount: int
    measure: str = "units"
    scope: str = "army"
    per: Selector | None = None
    every: int = 1
    plus: int = 0
    per_points: int | None = None
    when: Selector | None = None
    persona: str | None = None  # binds only while he is in the force
    advice: bool = False
    estimated: bool = False
    says: str = ""
    remedy: str = ""
    note: str = ""
    reading: str = ""  # the misprint or doubt that it rests on, for whoever breaks it

    def coefficients(self, game_points: int) -> tuple[int, int, int]:
        """Whole numbers (d, m, c) such that the limit holds the figure against (m * per + c) / d."""
        if self.measure == "percent":
            return 100, 0, self.amount * game_points
        amount = self.amount * (max(1, game_points // self.per_points) if self.per_points else 1)
        return (self.every, amount, self.plus * self.every) if self.per else (1, 0, amount)

    def figure(self, holdings: Sequence[Holding]) -> int:
        selects = self.count.selects
        if self.measure == "units":
            return self.count.number_in(holdings)
        if self.measure == "battalias":
            return sum(any(selects(piece) for piece, _ in holding) for holding in holdings)
        if self.measure == "kinds":
            return len({piece.id for holding in holdings for piece, _ in holding if selects(piece)})
        return sum(
            piece.points * number
            for holding in holdings
            for piece, number in holding
            if selects(piece)
        )

    def breach(self, holdings: Sequence[Holding], game_points: int) -> Breach | None:
        """How the holdings in its scope break it, if they do."""
        if self.when and not self.when.number_in(holdings):
            return None
        divisor, multiple, constant = self.coefficients(game_points)
        per_figure = self.per.number_in(holdings) if self.per else 0
        bound = multiple * per_figure + constant
        figure = self.figure(holdings)
        rounded = bound % divisor != 0
        if self.side == "max":
            return (
                Breach(figure, bound // divisor, per_figure, rounded)
                if figure * divisor > bound
                else None
            )
        return (
            Breach(figure, -(-bound // divisor), per_figure, rounded)
            if figure * divisor < bound
            else None
        )


def points_limit(points: int) -> Limit:
    return Limit(
        "points", EVERYTHING, "max", points, measure="points", says=f"The limit is {points} points"
    )
