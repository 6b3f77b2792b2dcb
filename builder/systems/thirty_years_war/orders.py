"""Orders, which these rules do without."""

from ...model.problems import Problem
from ...odds.common.questions import Answer, ImpossibleError, Question
from .circumstances import OrderFacts


def order(question: Question[OrderFacts]) -> Answer:
    finding = "The Thirty Years War notes have no orders: units move without a roll."
    raise ImpossibleError(Problem("no-orders", finding, "Try shoot or melee."))
