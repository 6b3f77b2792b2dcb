"""Whether a name is that of one of the list's personae, or of a namesake."""

from functools import lru_cache
from typing import NamedTuple

from ...model.commanders import Commander
from ..words.spelling import Speller
from ..words.tables import PARTICLES, ROLES, Role, keys
from ..words.vocabulary import Vocabulary, word_keys
from ..words.words import Term

_DENIALS = keys("not no without instead")
_ONLY_A_NAME = keys("generic")
_REACH_OF_DENIAL = 2  # words


class Identity(NamedTuple):
    persona: Commander | None
    is_sure: bool = True


class _Names(NamedTuple):
    """The keys of the words that a persona goes by."""

    words: frozenset[str]
    forename: str  # empty if the list gives him none
    surname: str


def own_words(name: str) -> list[str]:
    """The keys, less those of titles and of such words as "von"."""
    return [key for key in word_keys(name) if key not in PARTICLES and ROLES.get(key) != Role.TITLE]


def _forename(name: str) -> str:
    """James, in "James Graham, Marquis of Montrose"."""
    words = own_words(name.partition(",")[0].partition(" of ")[0])
    return words[0] if len(words) > 1 else ""


@lru_cache(maxsize=256)
def _names_of(persona: Commander) -> _Names:
    names = (persona.name, *persona.aliases)
    words = frozenset(key for name in names for key in word_keys(name))
    return _Names(words, _forename(persona.name), "".join(own_words(persona.name)[-1:]))


def _is_strange(term: Term, names: _Names) -> bool:
    return term.role == Role.UNKNOWN and term.key not in names.words and term.key not in PARTICLES


def _has_another_forename(before: list[Term], names: _Names) -> bool:
    """Patrick Graham is not James Graham, but Tom Fairfax is Thomas."""
    if not (before and names.forename and _is_strange(before[-1], names)):
        return False
    return before[-1].is_capitalised and before[-1].key[0] != names.forename[0]


def _has_another_title(name: list[Term], names: _Names) -> bool:
    """Prince Charles may not be King Charles."""
    return any(term.role == Role.TITLE and term.key not in names.words for term in name)


def _is_all_his(name: list[Term], names: _Names, is_surname: bool) -> bool:
    if any(_is_strange(term, names) for term in name):
        return False
    return is_surname or not _has_another_title(name, names)


def personae_called(term: Term, vocabulary: Vocabulary) -> list[Commander]:
    spelling = vocabulary.spelling(Role.PERSONA, term.key) or ""
    return list(vocabulary.army.lexicon.personae.meanings(spelling))


def _is_disowned(name: list[Term], terms: list[Term]) -> bool:
    """As in "not Rupert this time" and "generic, painted as Rupert"."""
    place = terms.index(name[0])
    before = terms[max(place - _REACH_OF_DENIAL, 0) : place]
    if any(term.key in _DENIALS for term in before):
        return True
    return any(term.key in _ONLY_A_NAME for term in terms[:place])


def _is_he(name: list[Term], place: int, persona: Commander) -> Identity:
    """By the words on either side of the one that the list knows."""
    names, known = _names_of(persona), name[place]
    is_surname = known.key.endswith(names.surname)
    after = [term for term in name[place + 1 :] if _is_strange(term, names)]
    if after and not is_surname:
        if Speller(names.words).near(after[0].key):  # the rest of his own name, misspelt
            return Identity(persona, is_sure=False)
        # Sir Charles Lucas is not King Charles. In small letters, that word may be no name.
        return Identity(None, is_sure=after[0].is_capitalised)
    if " " not in known.text and _has_another_forename(name[:place], names):
        return Identity(None, is_sure=False)
    return Identity(persona, is_sure=_is_all_his(name, names, is_surname))


def identity_of(name: list[Term], terms: list[Term], vocabulary: Vocabulary) -> Identity:
    """The name is a run of the terms, which are all that is said of him."""
    places = [place for place, term in enumerate(name) if term.role == Role.PERSONA]
    if not places:
        return Identity(None)
    persona, *others = personae_called(name[places[-1]], vocabulary)
    if others or _is_disowned(name, terms):
        return Identity(None, is_sure=False)
    return _is_he(name, places[-1], persona)
