"""What is particular to one game. Each rule set is a package here, named after its id."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import NamedTuple, Protocol, cast

from ..model.names import counted
from ..model.problems import Problem
from ..model.rules import RuleSet
from ..model.units import Unit

# One battalia's units, each with its number.
Troops = Sequence[tuple[Unit, int]]


class BreakPoint(NamedTuple):
    losses: float | None  # None for a group that never breaks, but has something else to say
    out_of: float
    words: str
    # What a unit's loss counts. None if broken battalias are counted.
    weight: Callable[[Unit], float] | None = None


class PriceLine(NamedTuple):
    """One line of a unit's price."""

    reason: str
    points: int


class Track(NamedTuple):
    """Boxes on a card, to tick during a game."""

    label: str
    boxes: int
    full: str = ""  # what the unit is once all such boxes are ticked, if it then counts as a loss
    penalties: tuple[int, ...] = ()  # the boxes, counted from 1, that each bring one
    is_rolled: bool = False  # if nobody knows yet which box is the last
    is_round: bool = False  # as disorder's is


class System(Protocol):
    """What a rule set's `system` module offers. It must import quickly."""

    def battalia_break(self, troops: Troops) -> BreakPoint | None: ...
    def army_break(self, battalias: Sequence[Troops], per_cent: int | None) -> BreakPoint: ...
    def formula(self, unit: Unit) -> list[PriceLine]: ...
    def pricing_problem(self, unit: Unit) -> Problem | None: ...  # why the formula cannot apply
    def rating_points(self, rating: int) -> int | None: ...  # None if the rules do not say


class _CasualtyWords(Protocol):
    CASUALTY_WORDS: tuple[str, str]  # for one, and for several


def part_of(system_id: str, module: str) -> object:
    """A module of the rule set's package."""
    package = system_id.replace("-", "_")
    return import_module(f".{package}.{module}", __package__)


def system_of(rule_set: RuleSet) -> System:
    return cast(System, part_of(rule_set.id, "system"))


def casualties_in_words(number: int, rule_set: RuleSet) -> str:
    """As that game counts them, such as "2 hits"."""
    words = cast(_CasualtyWords, part_of(rule_set.id, "casualty_limit"))
    return counted(number, *words.CASUALTY_WORDS)
