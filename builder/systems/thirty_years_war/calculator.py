"""The Thirty Years War calculator."""

from ...model.problems import Problem
from ...odds.common.questions import Answer, ImpossibleError, Question
from .melee_answer import melee
from .shooting import shoot

__all__ = ["melee", "order", "shoot"]


def order(question: Question) -> Answer:
    raise ImpossibleError(
        Problem(
            "UNCODED",
            "The Thirty Years War notes have no orders: units move without a roll. Try shoot or melee.",
        )
    )
