"""The writer's own words in a clause of troops, as in "2 dragoons to hold the hedges"."""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from ..words.phrases import COUNTS, TROOPS
from ..words.tables import REMARK, ROLES, Role, keys
from ..words.words import Term
from .items import NUMERIC, Source, has_key, has_role, is_martial, naming_words

_COUNTING = COUNTS | {Role.ARTICLE}
_MEASURING = NUMERIC | {Role.UNITS}
_DENIALS = keys("no not without minus")
_SWAPPED = keys("swapped switched changed converted")
_SMALL_TALK = frozenset((Role.FILLER, Role.CHAT))
_KEPT = frozenset((Role.QUOTED, Role.DETAIL, Role.PRICE, Role.PRICE_EACH))
_WHEREABOUTS = keys("""out up down behind beside between near nearby along across around over
    held kept placed deployed guarding covering holding hidden lurking painted unpainted borrowed
    too""")
# Troops after one of these are spoken of, not fielded: "to guard the guns".
_POINTING = keys("the my our their his those these to")
_VAGUE_AMOUNTS = keys("few handful score dozen hundred number bunch load")
_LEAST_PRICE = 12


def _is_talk(terms: list[Term], source: Source) -> bool:
    """Whether the words read as speech, and say nothing of troops: "borrowed from my son"."""
    if not (has_role(terms, _SMALL_TALK) or has_key(terms, REMARK)):
        return False
    return not source.any_martial(terms)


def _opens_remark(term: Term) -> bool:
    return term.key in REMARK or term.key in _WHEREABOUTS or term.role == Role.CHAT


def _is_kept(term: Term, tail: list[Term]) -> bool:
    """A name in quotes or a price is the unit's, even after a remark."""
    if term.role in _KEPT or term.role == Role.BATTALIA_OPTION:
        return True
    return term is tail[-1] and term.role == Role.NUMBER and term.number >= _LEAST_PRICE


def _only_speaks_of_troops(remark: list[Term], source: Source) -> bool:
    """As in "to cover the cavalry"."""
    before = remark[0]
    for term in remark:
        if term.role == Role.CHANGE:
            return False
        if is_martial(term, source.vocabulary) and before.key not in _POINTING:
            return False
        before = term
    return True


def _may_be_remark(remark: list[Term], source: Source) -> bool:
    if _opens_remark(remark[0]):
        return _only_speaks_of_troops(remark, source)
    return remark[0].role == Role.UNKNOWN and _is_talk(remark, source)


def _is_remark(remark: list[Term], head: list[Term], source: Source) -> bool:
    """Notes one that might have been meant as more than that."""
    if not remark or has_role(remark, NUMERIC):
        return False
    if _opens_remark(remark[0]) and not source.any_martial(remark):
        return True
    if not has_role(head, _COUNTING) or source.fits(naming_words(head + remark)):
        return False
    if not _may_be_remark(remark, source):
        return False
    source.note_remark(remark)
    return True


def _starts_of_tails(terms: list[Term], follows_troops: bool) -> Iterator[int]:
    """After each word for troops with its numbers or, if there is none, anywhere."""
    has_troops = has_role(terms, TROOPS)
    is_after_troops = follows_troops and not has_troops
    for place, term in enumerate(terms):
        if term.role in TROOPS:
            is_after_troops = True
        elif is_after_troops and term.role not in _MEASURING:
            yield place
            is_after_troops = not has_troops


def without_tail(terms: list[Term], follows_troops: bool, source: Source) -> list[Term]:
    """Less a tail such as "to guard the flank"."""
    for start in _starts_of_tails(terms, follows_troops):
        head, tail = terms[:start], terms[start:]
        kept = [term for term in tail if _is_kept(term, tail)]
        if _is_remark([term for term in tail if term not in kept], head, source):
            return head + kept
    return terms


def _is_collective(term: Term, count: Term) -> bool:
    """Whether it may be a word for a unit, as in "two gaggles of clubmen"."""
    is_agreed = term.is_plural == (count.number > 1)
    return term.role == Role.UNKNOWN and is_agreed and term.key not in _VAGUE_AMOUNTS


def _words_before_of(terms: list[Term]) -> list[Term]:
    """Those between the count and "of", if they end in a word for a unit."""
    count, *others = terms
    words = list(takewhile(lambda term: term.key != "of", others))
    if count.role not in _COUNTING or not words or not has_role(others[len(words) :], TROOPS):
        return []
    return words if words[-1].role == Role.UNITS or _is_collective(words[-1], count) else []


def without_flourish(terms: list[Term], source: Source) -> list[Term]:
    """Less strange words before "of", as in "two splendid units of cavalry"."""
    strange = [term for term in _words_before_of(terms) if term.role == Role.UNKNOWN]
    if not strange or source.any_martial(strange) or source.fits(naming_words(terms)):
        return terms
    source.note_remark(strange)
    return [term for term in terms if term not in strange]


def without_ordinal(terms: list[Term]) -> list[Term]:
    """Less a unit's place, as in "a second unit of cavalry". But "2nd Horse" may be a heading."""
    for term, following in pairwise(terms):
        is_unit = following.role == Role.UNIT and following.key not in ROLES
        if term.role == Role.ORDINAL and (is_unit or following.role == Role.UNITS):
            return [other for other in terms if other is not term]
    return terms


def without_swap(terms: list[Term], source: Source) -> list[Term]:
    """Less the verb in "arquebusiers swapped to crossbows", if the rest is one kind of unit."""
    for verb, following in pairwise(terms[1:]):
        if verb.key in _SWAPPED and following.key == "to":
            kept = [term for term in terms if term not in (verb, following)]
            if any(match.chosen.taken for match in source.fits(naming_words(kept))):
                return kept
    return terms


def without_denial(terms: list[Term]) -> list[Term]:
    """Less options that are said not to be taken, as in "2 cavalry without carbines"."""
    kept: list[Term] = []
    is_denied = False
    for term, following in zip(terms, [*terms[1:], terms[-1]], strict=True):
        if term.key in _DENIALS and following.role == Role.OPTION:
            is_denied = True
        elif not (is_denied and term.role == Role.OPTION):
            is_denied = False
            kept.append(term)
    return kept
