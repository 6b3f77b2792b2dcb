"""Words that may be misspelt, and whether a line makes more sense with them put right."""

from typing import NamedTuple

from ..words.tables import Role
from ..words.vocabulary import Vocabulary
from ..words.words import Term
from .statement import Label, Statement

# Among names, a short word that is a letter out is more often another name.
_SHORTEST_WITH_A_LETTER_MISSED = 6
_SHORTEST_WITH_A_WRONG_LETTER = 8


class Slip(NamedTuple):
    term: Term
    right: str


def _is_likely(term: Term, right: str) -> bool:
    """Walker is not Waller, but Walelr is."""
    if sorted(term.text.lower()) == sorted(right):
        return True
    if len(term.text) == len(right):
        return len(right) >= _SHORTEST_WITH_A_WRONG_LETTER
    return len(right) >= _SHORTEST_WITH_A_LETTER_MISSED


def _is_understood(said: Statement) -> bool:
    if said.is_chat or not said.has(Role.UNKNOWN):
        return True
    if said.officer:
        return bool(said.officer.appointment.persona) and not said.doubt
    return bool(said.troops) and not said.notes


def slips_in(said: Statement, vocabulary: Vocabulary) -> list[Slip]:
    if _is_understood(said):
        return []
    slips = []
    for term in said.words:
        if term.role == Role.UNKNOWN and not term.is_possessive:
            right = vocabulary.correction(term)
            if right and (said.doubt or _is_likely(term, right)):
                slips.append(Slip(term, right))
    return slips


def put_right(text: str, slips: list[Slip]) -> str:
    for term, right in reversed(slips):
        text = text[: term.start] + right + text[term.end :]
    return text


def _worth(said: Statement) -> int:
    """How much of the list's own was found, less the doubts."""
    finds = [said.label == Label.GROUP]
    if said.officer:
        man = said.officer.appointment
        finds += [bool(man.persona), bool(man.type), said.officer.has_post]
    worth = len(said.troops) + finds.count(True) - len(said.notes)
    return worth - 1 if said.doubt else worth


def _doubts(statements: list[Statement]) -> int:
    return sum(1 for said in statements if said.doubt and not said.is_chat)


def reads_better(corrected: list[Statement], written: list[Statement]) -> bool:
    doubts = _doubts(corrected)
    if doubts and doubts >= _doubts(written):
        return False
    return sum(map(_worth, corrected)) > sum(map(_worth, written))
