"""What a calculator is asked, and the shape of its answer."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol

from ...model.army import Army
from ...model.commanders import Commander
from ...model.problems import UserError
from ...model.units import Unit


class ImpossibleError(UserError):
    """The rules do not allow what was asked about."""


class Circumstance(NamedTuple):
    """Something that a rule set can be told about the situation. It is a flag, and a field of the page's form."""

    name: str
    help: str
    kind: type = bool  # bool, int, float or str
    most: float = 99  # for a number; the least is always 0
    choices: tuple[str, ...] = ()  # for a str; none means any text
    repeats: bool = False  # it may be given several times, and is a list
    assumed_in_matrix: bool = False


def for_each(sides: Sequence[str], *circumstances: Circumstance) -> tuple[Circumstance, ...]:
    """The circumstances for each side, such as `attacker-shaken`. In their help, {} stands for the side."""
    return tuple(
        each._replace(name=f"{side}-{each.name}", help=each.help.format(side))
        for side in sides
        for each in circumstances
    )


class Officer(NamedTuple):
    name: str  # as the force has it
    commander: Commander


class Combatant(NamedTuple):
    name: str
    unit: Unit
    army: Army
    commander: Commander  # of its battalia, or the list's own
    general: Commander
    comrades: tuple[Unit, ...]  # the rest of its battalia, or of its list
    officers: tuple[Officer, ...] = ()  # of its force, if it has one


class Question(NamedTuple):
    """`actors` shoot, charge or are given the order. `facts` holds only the circumstances that were stated."""

    actors: tuple[Combatant, ...]
    target: Combatant | None
    facts: Mapping[str, Any]
    dice: Random | None = None  # if given, roll once and narrate; otherwise work out the odds

    @property
    def rests_on_estimates(self) -> bool:
        fighting = (*self.actors, self.target) if self.target else ()
        return any(each.unit.guesses - {"points", "move"} for each in fighting)


class Step(NamedTuple):
    heading: str
    lines: tuple[str, ...]


class Chart(NamedTuple):
    title: str
    bars: tuple[tuple[str, float], ...]


class Answer(NamedTuple):
    title: str
    working: tuple[Step, ...]  # or, for a roll, the story
    charts: tuple[Chart, ...]
    chances: tuple[tuple[str, float], ...]  # the first is the one that a matrix shows
    data: dict[str, Any]  # the JSON
    closing: str = ""


def counts_chart(title: str, chances: Sequence[float]) -> Chart:
    return Chart(title, tuple((str(number), chance) for number, chance in enumerate(chances)))


class Calculator(Protocol):
    """A rule set's `calculator` module. Its `circumstances` module has SHOOT, MELEE and ORDER."""

    def shoot(self, question: Question) -> Answer: ...
    def melee(self, question: Question) -> Answer: ...
    def order(self, question: Question) -> Answer: ...
