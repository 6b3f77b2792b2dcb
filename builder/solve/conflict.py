"""Why no legal force exists: a set of limits that cannot all hold, though any fewer of them can."""

from collections.abc import Callable, Sequence

from ..model.army import Army
from ..model.limit_words import demand
from ..model.limits import Limit
from ..model.problems import InvalidError, Problem
from ..muster import Muster
from .clock import OutOfTimeError


class ConflictError(InvalidError):
    def __init__(
        self, army: Army, limits: Sequence[Limit], given: str = "", hint: str = ""
    ) -> None:
        reasons = [given] if given else []
        reasons += dict.fromkeys(demand(limit, army.rule_set.words) for limit in limits)
        heading = (
            "These cannot all hold; give up any one" if len(reasons) > 1 else "This cannot hold"
        )
        lines = (
            f"No legal force exists. {heading}:",
            *(f"  - {each}." for each in reasons),
            *filter(None, [hint]),
        )
        super().__init__(*(Problem("UNCODED", line) for line in lines))
        self.limits = tuple(limits)


def minimal_conflict(
    limits: Sequence[Limit], satisfiable: Callable[[Sequence[Limit]], bool]
) -> list[Limit]:
    """Junker's QuickXplain: halving finds the few guilty limits in far fewer solves than dropping each in turn."""

    def explain(assumed: list[Limit], just_added: bool, suspects: list[Limit]) -> list[Limit]:
        if just_added and not satisfiable(assumed):
            return []
        if len(suspects) == 1:
            return suspects
        first, second = suspects[: len(suspects) // 2], suspects[len(suspects) // 2 :]
        of_second = explain(assumed + first, True, second)
        return explain(assumed + of_second, bool(of_second), first) + of_second

    try:
        return explain([], True, list(limits))
    except OutOfTimeError:
        raise InvalidError(
            Problem(
                "UNCODED",
                "No legal force exists, and the solver ran out of time to find which limits conflict. "
                "Try more points, or fewer battalias or requests.",
            )
        ) from None


def refuse_the_unmendable(army: Army, start: Muster | None) -> None:
    """What no choice of units can put right."""
    if army.event and army.event.refusal:
        raise InvalidError(Problem("UNCODED", army.event.refusal))
    if start and start.force.scenario:
        message = "A scenario need not be legal. Remove `scenario`, and its departures from the list, to make it so."
        raise InvalidError(
            Problem(
                "UNCODED", message, line=start.force.lines.get("scenario"), file=start.force.file
            )
        )
    if start and start.unknown_names:
        raise InvalidError(*start.unknown_names)
