"""Where the rules meet the dice: every face with its chance or, for `--roll`, the one that came up."""

from collections.abc import Sequence
from random import Random

from ...odds.common.questions import Step


class Luck:
    def __init__(self, source: Random | None) -> None:
        self.source = source
        self.story: list[Step] = []

    def die(self, best_of: int = 1) -> Sequence[tuple[int, float]]:
        if self.source:
            return [(max(self.source.randint(1, 6) for _ in range(best_of)), 1.0)]
        return [
            (face, (face**best_of - (face - 1) ** best_of) / 6**best_of) for face in range(1, 7)
        ]

    def say(self, heading: str, *lines: str) -> None:
        """Only a roll has a story."""
        if self.source:
            self.story.append(Step(heading, lines))
