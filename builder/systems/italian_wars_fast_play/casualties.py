"""The hits that a unit has taken before the question is asked."""

from ...model.names import counted
from ...model.problems import Problem
from ...odds.common.questions import ImpossibleError


def check_casualties(name: str, casualties: int, breaks_at: int) -> None:
    if casualties < breaks_at:
        return
    problem = Problem(
        "too-many-casualties",
        f"{name} would be gone at {counted(breaks_at, 'hit')}.",
        "Give fewer casualties.",
        subject=name,
        figures={"given": casualties, "most": breaks_at - 1},
    )
    raise ImpossibleError(problem)
