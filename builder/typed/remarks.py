"""The writer's asides on his troops, as in "2 dragoons to hold the hedges"."""

from .phrases import TROOPS
from .tables import REMARK, Role
from .vocabulary import Vocabulary
from .words import Term

_FIGURING = frozenset((Role.COUNT, Role.NUMBER, Role.PRICE, Role.PRICE_EACH, Role.FIGURES))
_KEPT = frozenset((Role.QUOTED, Role.DETAIL, Role.BATTALIA_OPTION))
_SMALL_TALK = frozenset((Role.FILLER, Role.CHAT))


def is_martial(term: Term, vocabulary: Vocabulary) -> bool:
    """Whether the word suggests troops or an option, in this list or another."""
    if term.role in TROOPS or term.role == Role.CHANGE:
        return True
    return term.key in vocabulary.martial or term.key in vocabulary.qualifiers


def is_talk(terms: list[Term], vocabulary: Vocabulary) -> bool:
    """Whether the words read as speech, and say nothing of troops: "borrowed from my son"."""
    if not any(term.role in _SMALL_TALK or term.key in REMARK for term in terms):
        return False
    if not any(term.role in (Role.UNKNOWN, Role.CHAT) for term in terms):
        return False
    return not any(
        is_martial(term, vocabulary) or term.role in _FIGURING or term.role in _KEPT
        for term in terms
    )
