"""A list that says it has one battalia, so that its other headings are regiments."""

from ..sentences.statement import Statement
from ..words.tables import keys
from .draft import Draft, Group
from .neighbours import SURE_LABELS

_ONLY = keys("just only")
_ONE = keys("one 1 single a-single")
_BATTALIAS = keys("battalia brigade command")


def _says_only_one(said: Statement) -> bool:
    """As "just the one battalia" does."""
    words = [term.key for term in said.terms if term.key != "the"]
    phrases = zip(words, words[1:], words[2:], strict=False)
    return any(only in _ONLY and one in _ONE and noun in _BATTALIAS for only, one, noun in phrases)


def _may_be_regiment(group: Group) -> bool:
    return not (group.officer or group.is_firm or group.opener.label in SURE_LABELS)


def keep_to_one(statements: list[Statement], draft: Draft, word: str) -> None:
    battalias = draft.battalias
    if len(battalias) <= 1:
        return
    first, *further = battalias
    above = (said for said in statements if said.line.number < first.opener.line.number)
    if not any(map(_says_only_one, above)):
        return
    for group in further:
        if _may_be_regiment(group):
            first.troops += group.troops
            group.troops = []
            draft.note(group.opener, f"It is taken as a part of the list's one {word}.")
        else:
            draft.note(group.opener, f"It starts another {word}, though the list speaks of one.")
