"""A list under a heading such as "Battalias:", with a whole battalia on each line."""

from ..sentences.statement import Label, Statement
from ..words.tables import keys
from .draft import Group

_BATTALIAS = keys("battalia brigade wing")


def names_several(said: Statement) -> bool:
    return any(term.key in _BATTALIAS and term.is_plural for term in said.terms)


def _is_item(said: Statement) -> bool:
    return said.line.is_bulleted and said.label == Label.NONE and len(said.troops) > 1


def is_next_item(said: Statement, above: Statement | None, group: Group) -> bool:
    if above is None or above.line is said.line or not (_is_item(said) and _is_item(above)):
        return False
    if said.officer or len(group.troops) != len(above.troops):
        return False
    return group.is_itemised or names_several(group.opener)
