"""What every rule set does with a question about several shooters."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated

from ...model.names import listed
from ...model.problems import Problem, Setting, UserError
from .facts import About
from .questions import Combatant

Ranges = Annotated[
    tuple[float, ...], About("The distance; give it once, or once for each shooter.", most=1000)
]


def distances(ranges: Sequence[float], shooters: int, example: int) -> Sequence[float]:
    """One for each shooter. The example is a range that suits the rule set."""
    if len(ranges) == shooters:
        return ranges
    if len(ranges) == 1:
        return [ranges[0]] * shooters
    finding = (
        "Say how far it is, as in ",
        Setting("range"),
        f" {example}: once, or once for each shooter.",
    )
    raise UserError(Problem("range-needed", finding, subject="range"))


def shooters_text(shooters: Sequence[Combatant]) -> str:
    """As in "2 x Musketeers and Light Gun"."""
    numbers = Counter(shooter.name for shooter in shooters)
    return listed(f"{number} x {name}" if number > 1 else name for name, number in numbers.items())
