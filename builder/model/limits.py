"""A limit, written once: the same object judges a force, bounds the solver and words itself."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from .pieces import ANY_UNIT, EVERYTHING, Holding, Kind, Piece, Post, Selector
from .problems import Words

# The whole limit language can be had from here.
__all__ = [
    "ANY_UNIT",
    "EVERYTHING",
    "Breach",
    "Cap",
    "Coefficients",
    "Holding",
    "Kind",
    "Limit",
    "Measure",
    "Piece",
    "Post",
    "Purpose",
    "Scope",
    "Selector",
    "Side",
    "points_limit",
]

WHOLE_IN_PERCENT = 100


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


class Purpose(Enum):
    """Why a limit is there, for the code that treats some of them apart."""

    RULE = auto()
    GAME_POINTS = auto()  # the size of the game
    BATTALIAS_ASKED = auto()  # the number of battalias that the builder was asked for
    ONE_PERSONA = auto()  # nobody appears twice


class Cap(NamedTuple):
    """The entry, or the option of it, on which a `max` or a `share` is written."""

    unit_id: str
    option_id: str | None = None


class Coefficients(NamedTuple):
    """A limit holds its figure against (multiple * the number of `per` + constant) / divisor."""

    divisor: int
    multiple: int
    constant: int


class Breach(NamedTuple):
    figure: int
    allowed: int
    per_figure: int
    rounded: bool  # whether `allowed` was a fraction

    @property
    def gap(self) -> int:
        """How far the figure is over a maximum, or short of a minimum."""
        return abs(self.figure - self.allowed)


def divided_up(number: int, divisor: int) -> int:
    return -(-number // divisor)


@dataclass(frozen=True, eq=False)
class Limit:
    """A list's restriction on what a force may hold."""

    id: str
    count: Selector
    side: Side
    amount: int
    measure: Measure = Measure.UNITS
    scope: Scope = Scope.ARMY
    per: Selector | None = None  # the amount is for each `every` of these
    every: int = 1
    plus: int = 0  # added to what `per` allows
    per_points: int | None = None
    when: Selector | None = None  # binds only where one of these is
    persona: str | None = None  # binds only while he is in the force
    advice: bool = False
    estimated: bool = False
    says: Words = ""  # in place of the words that it would make for itself
    remedy: Words = ""
    note: str = ""
    reading: str = ""  # the misprint or doubt that it rests on, for whoever breaks it
    purpose: Purpose = Purpose.RULE
    cap_on: Cap | None = None

    def coefficients(self, game_points: int) -> Coefficients:
        if self.measure == Measure.PERCENT:
            return Coefficients(WHOLE_IN_PERCENT, 0, self.amount * game_points)
        amount = self.amount
        if self.per_points:
            amount *= max(1, game_points // self.per_points)
        if self.per:
            return Coefficients(self.every, amount, self.plus * self.every)
        return Coefficients(1, 0, amount)

    def figure(self, holdings: Sequence[Holding]) -> int:
        """What the holdings have of the thing that it limits."""
        if self.measure == Measure.UNITS:
            return self.count.number_in(holdings)
        if self.measure == Measure.BATTALIAS:
            return len([holding for holding in holdings if self.count.ids_in(holding)])
        if self.measure == Measure.KINDS:
            ids: set[str] = set()
            for holding in holdings:
                ids |= self.count.ids_in(holding)
            return len(ids)
        return self.count.points_in(holdings)

    def breach(self, holdings: Sequence[Holding], game_points: int) -> Breach | None:
        """How the holdings in its scope break it, if they do."""
        if self.when and not self.when.number_in(holdings):
            return None
        divisor, multiple, constant = self.coefficients(game_points)
        per_figure = self.per.number_in(holdings) if self.per else 0
        bound = multiple * per_figure + constant
        figure = self.figure(holdings)
        if self.side == Side.MAX:
            allowed = bound // divisor
            is_kept = figure <= allowed
        else:
            allowed = divided_up(bound, divisor)
            is_kept = figure >= allowed
        if is_kept:
            return None
        return Breach(figure, allowed, per_figure, rounded=bound % divisor != 0)


def points_limit(points: int) -> Limit:
    return Limit(
        "points",
        EVERYTHING,
        Side.MAX,
        points,
        measure=Measure.POINTS,
        says=f"The limit is {points} points",
        purpose=Purpose.GAME_POINTS,
    )
