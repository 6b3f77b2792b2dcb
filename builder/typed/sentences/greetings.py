"""A letter's opening, such as "Sir," or "My Lord,", which appoints nobody."""

from ..words.tables import Role, keys
from .statement import Statement

_ADDRESSING = keys("dear my good honoured most noble")


def pass_over_greeting(statements: list[Statement]) -> None:
    for said in statements:
        if said.troops:
            return
        if not said.officer or not said.line.text.endswith((",", "!")):
            continue
        if all(term.role == Role.TITLE or term.key in _ADDRESSING for term in said.words):
            said.officer, said.is_chat = None, True
