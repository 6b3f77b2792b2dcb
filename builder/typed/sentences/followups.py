"""Sentences that go on about troops already listed, as "Two of them are gallopers" does."""

from collections.abc import Iterable
from itertools import pairwise, takewhile

from ..words.tables import Role, keys
from ..words.verbs import MOST_UNITS
from ..words.vocabulary import Vocabulary
from ..words.words import Term
from .statement import Statement

_PRONOUNS = keys("they them theyre of-them of-these of-those")
_SOME = keys("one both all each")
_HAVING = keys("is are has have get gets")
_RETRACTING = keys("scrap scratch ignore cancel forget delete strike")
_JUST_SAID = keys("that those them")
_MOST_WORDS_IN_A_CORRECTION = 3
_MOST_STRANGE_WORDS = 1


def _points_back(opening: list[str]) -> bool:
    """As "two of them are" and "one has" do."""
    if not _PRONOUNS.isdisjoint(opening):
        return True
    return len(opening) > 1 and opening[0] in _SOME and opening[1] in _HAVING


def _gives_options(terms: list[Term], vocabulary: Vocabulary) -> bool:
    """Whether it gives options to "them", and names no troops of its own."""
    options = vocabulary.spellings[Role.OPTION]
    named = [term for term in terms if term.role in (Role.UNIT, Role.OPTION)]
    if not named or not all(term.key in options for term in named):
        return False
    if [term.role for term in terms].count(Role.UNKNOWN) > _MOST_STRANGE_WORDS:
        return False
    return _points_back([term.key for term in terms[: terms.index(named[0])]])


def with_followups_joined(
    sentences: Iterable[list[Term]], vocabulary: Vocabulary
) -> list[list[Term]]:
    """Reads "3 cavalry. One has carbines." as if it had a comma."""
    joined: list[list[Term]] = []
    for sentence in sentences:
        follows_units = bool(joined) and any(term.role == Role.UNIT for term in joined[-1])
        if follows_units and _gives_options(sentence, vocabulary):
            *words, stop = joined.pop()
            joined.append([*words, stop._replace(key=","), *sentence])
        else:
            joined.append(sentence)
    return joined


def _restates_unit(said: Statement) -> bool:
    """As "Both pike blocks are large" does."""
    if said.terms[0].key not in ("the", "both", "all") or said.has(Role.COUNT, Role.NUMBER):
        return False
    subject = list(takewhile(lambda term: term.key not in _HAVING, said.words))
    rest = said.words[len(subject) :]
    is_about_unit = any(term.role == Role.UNIT for term in subject)
    return is_about_unit and any(term.role == Role.OPTION for term in rest)


def _corrects(said: Statement) -> bool:
    return any(term.key == "make" for term in said.having(Role.CHANGE))


def amends(said: Statement, vocabulary: Vocabulary) -> bool:
    """Whether it changes troops above, as "Make that 3 pike" does, and so lists none."""
    return _corrects(said) or _restates_unit(said) or _gives_options(said.terms, vocabulary)


def _retracts(words: list[str]) -> bool:
    return any(verb in _RETRACTING and what in _JUST_SAID for verb, what in pairwise(words))


def takes_back(said: Statement) -> bool:
    """As "Scrap that", "Make that 2" and "Or maybe 4" do, just after troops."""
    words = [term.key for term in said.words]
    if _retracts(words):
        return True
    counts = (term for term in said.terms if term.role in (Role.NUMBER, Role.COUNT))
    if not any(term.number <= MOST_UNITS for term in counts):
        return False
    return _corrects(said) or (said.has(Role.CHANGE) and len(words) <= _MOST_WORDS_IN_A_CORRECTION)
