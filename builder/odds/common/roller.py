"""Where the rules meet the dice, so that the odds and a single roll run the same rules."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import TypeVar

from . import dice
from .questions import Step

Outcome = TypeVar("Outcome")
# Outcomes, each with its chance.
Chances = Sequence[tuple[Outcome, float]]


def certain(outcome: Outcome) -> Chances[Outcome]:
    return [(outcome, 1.0)]


def faces_text(faces: Iterable[int], joiner: str = " ") -> str:
    return joiner.join(str(face) for face in faces)


def _every_meaning(totals: Sequence[float], meaning: Callable[[int], Outcome]) -> Chances[Outcome]:
    outcomes: dict[Outcome, float] = defaultdict(float)
    for total, chance in enumerate(totals):
        if chance:
            outcomes[meaning(total)] += chance
    return list(outcomes.items())


class Roller:
    """Without a source of random numbers, it gives every outcome with its chance.

    With one, it gives the outcome that came up, as a certainty, and keeps the story.
    """

    def __init__(self, source: Random | None = None) -> None:
        self._source = source
        self.is_rolling = source is not None
        self.story: list[Step] = []

    def throw(self, count: int, sides: int = 6) -> list[int]:
        """The faces of so many dice, in the order thrown. Only while it is rolling."""
        assert self._source
        return [self._source.randint(1, sides) for _ in range(count)]

    def say(self, heading: str, *lines: str) -> None:
        """Starts a step of the story. Only a roll has one."""
        if self.is_rolling:
            self.story.append(Step(heading, lines))

    def say_more(self, heading: str, *lines: str) -> None:
        """Adds to the step that has this heading, or starts it."""
        for place, step in enumerate(self.story):
            if step.heading == heading:
                self.story[place] = Step(heading, (*step.lines, *lines))
                return
        self.say(heading, *lines)

    def best_die(self, count: int = 1) -> Chances[int]:
        """The highest face among so many dice. It adds nothing to the story."""
        if self.is_rolling:
            return certain(max(self.throw(count)))
        return [(face, (face**count - (face - 1) ** count) / 6**count) for face in range(1, 7)]

    def total(
        self,
        why: str,
        count: int,
        meaning: Callable[[int], Outcome],
        sides: int = 6,
        names_number: bool = False,
    ) -> Chances[Outcome]:
        """What the total of some dice means.

        The story names a meaning that is text and, if asked to, one that is a number.
        """
        if not self.is_rolling:
            return _every_meaning(dice.total(count, sides), meaning)
        faces = self.throw(count, sides)
        outcome = meaning(sum(faces))
        line = "Rolls " + faces_text(faces, " and ")
        if names_number or (outcome and isinstance(outcome, str)):
            line += f": {outcome}"
        if faces:
            self.say(why, line)
        return certain(outcome)
