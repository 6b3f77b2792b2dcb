"""The writer's own words in a clause of troops, as in "2 dragoons to hold the hedges"."""

from .items import NUMERIC, Source, is_martial, naming_words
from .phrases import COUNTS, TROOPS
from .tables import REMARK, Role, keys
from .words import Term

_COUNTING = COUNTS | {Role.ARTICLE}
_SMALL_TALK = frozenset((Role.FILLER, Role.CHAT))
_KEPT = frozenset((Role.QUOTED, Role.DETAIL, Role.PRICE, Role.PRICE_EACH))
_WHEREABOUTS = keys("""out up down behind beside between near nearby along across around over
    held kept placed deployed guarding covering holding hidden lurking painted unpainted borrowed
    too""")
# Troops after one of these are spoken of, not fielded: "to guard the guns".
_POINTING = keys("the my our their his those these to")
_VAGUE_AMOUNTS = keys("few handful score dozen hundred number bunch load")
_LEAST_PRICE = 12


def is_talk(terms: list[Term], source: Source) -> bool:
    """Whether the words read as speech, and say nothing of troops: "borrowed from my son"."""
    if not any(term.role in _SMALL_TALK or term.key in REMARK for term in terms):
        return False
    if not any(term.role in (Role.UNKNOWN, Role.CHAT) for term in terms):
        return False
    if any(term.role in NUMERIC or term.role in _KEPT for term in terms):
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


def _is_remark(remark: list[Term], head: list[Term], source: Source) -> bool:
    """Notes one that might have been meant as more than that."""
    if not remark or any(term.role in NUMERIC for term in remark):
        return False
    is_opened = _opens_remark(remark[0])
    if is_opened and not source.any_martial(remark):
        return True
    if not any(term.role in _COUNTING for term in head):
        return False
    if source.fits(naming_words(head + remark)):
        return False
    if is_opened:
        is_remark = _only_speaks_of_troops(remark, source)
    else:
        is_remark = remark[0].role == Role.UNKNOWN and is_talk(remark, source)
    if is_remark:
        source.note_remark(remark)
    return is_remark


def without_tail(terms: list[Term], follows_troops: bool, source: Source) -> list[Term]:
    """Less a tail such as "to guard the flank"."""
    places = [place for place, term in enumerate(terms) if term.role in TROOPS]
    if places:
        starts = [place + 1 for place in places]
    else:
        starts = list(range(len(terms))) if follows_troops else []
    for start in starts:
        while start < len(terms) and terms[start].role in (*NUMERIC, Role.UNITS):
            start += 1
        head, tail = terms[:start], terms[start:]
        if not tail:
            break
        kept = [term for term in tail if _is_kept(term, tail)]
        if _is_remark([term for term in tail if term not in kept], head, source):
            return head + kept
    return terms


def _is_collective(term: Term, count: Term) -> bool:
    """Whether it may be a word for a unit, as in "two gaggles of clubmen"."""
    is_agreed = term.is_plural == (count.number > 1)
    return term.role == Role.UNKNOWN and is_agreed and term.key not in _VAGUE_AMOUNTS


def without_flourish(terms: list[Term], source: Source) -> list[Term]:
    """Less strange words before "of", as in "two splendid units of cavalry"."""
    term_keys = [term.key for term in terms]
    if "of" not in term_keys[2:] or terms[0].role not in _COUNTING:
        return terms
    end = term_keys.index("of", 2)
    *adjectives, noun = terms[1:end]
    if noun.role != Role.UNITS and not _is_collective(noun, terms[0]):
        return terms
    strange = [term for term in (*adjectives, noun) if term.role == Role.UNKNOWN]
    if not strange or source.any_martial(strange) or source.fits(naming_words(terms)):
        return terms
    if not any(term.role == Role.UNIT for term in terms[end:]):
        return terms
    source.note_remark(strange)
    return [term for term in terms if term not in strange]
