"""Everyday verbs that give a man a command, as in "Skippon has the foot"."""

from .tables import ROLES, Role
from .words import Term

_HOLDS = frozenset(("has", "takes", "gets", "runs", "heads", "handles"))
_VERB_KEYS = frozenset(("command", "has", "take", "get", "run", "head", "handle"))
_BEFORE_A_VERB = ("will", "shall", "to")
_SUBJECTS = (Role.PERSONA, Role.UNKNOWN, Role.TITLE, Role.GENERAL, Role.QUOTED)
_PLACES = (Role.ARM, Role.GROUP, Role.ORDINAL)


def _has_subject(before: Term) -> bool:
    if before.is_possessive:
        return False
    return before.role in _SUBJECTS or before.key in (")", "he", "who")


def _is_place(term: Term) -> bool:
    return term.role in _PLACES or ROLES.get(term.key) in _PLACES


def _names_a_command(terms: list[Term]) -> bool:
    """As "the left wing: ..." does, but not "the cavalry and two guns"."""
    if not terms or terms[0].key != "the":
        return False
    for index, term in enumerate(terms[1:]):
        if not _is_place(term):
            return index > 0 and (term.role == Role.MARK or term.key == "with")
    return len(terms) > 1


def _gives_command(terms: list[Term], index: int) -> bool:
    word, before = terms[index].text.lower(), terms[index - 1]
    if word == "command":
        return before.key in _BEFORE_A_VERB
    if not _has_subject(before):
        return False
    return word == "commands" or (word in _HOLDS and _names_a_command(terms[index + 1 :]))


def with_verbs(terms: list[Term]) -> list[Term]:
    """The terms, with each such verb read as "leads"."""
    for index, term in enumerate(terms):
        if term.key in _VERB_KEYS and index and _gives_command(terms, index):
            terms[index] = term._replace(role=Role.LEADS, key="lead")
    return terms
