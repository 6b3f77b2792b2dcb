"""The Thirty Years War calculator."""

from ...model.problems import Problem
from ...odds.common.questions import Answer, ImpossibleError, Question
from .circumstances import OrderFacts
from .melee_answer import melee
from .shoot_answer import shoot

__all__ = ["melee", "order", "shoot"]


def order(question: Question[OrderFacts]) -> Answer:
    finding = "The Thirty Years War notes have no orders: units move without a roll."
    raise ImpossibleError(Problem("no-orders", finding, "Try shoot or melee."))
