"""A sheet's column of notes, which holds options for some players and gossip for others."""

import re
from itertools import pairwise

from ..words.past import FATES
from ..words.tables import MARTIAL, PLAIN, UNDECIDED, Role
from ..words.vocabulary import Vocabulary
from ..words.words import Term, words_in
from .lines import Plain

_BETWEEN_NOTES = re.compile(r"[,;] +")
_COUNT = re.compile(r"[x×] ?[0-9]+|[0-9]+ ?(?:[x×]|units?|off)", re.IGNORECASE)
_OF_THE_FORCE = frozenset((
    Role.UNIT, Role.OPTION, Role.BATTALIA_OPTION, Role.PERSONA, Role.TYPE, Role.GENERAL,
    Role.COMMANDER, Role.LEADS, Role.RATED, Role.MODELS, Role.QUOTED,
))  # fmt: skip
_TELLING = MARTIAL | PLAIN | UNDECIDED
_CHOSEN = (Role.OPTION, Role.BATTALIA_OPTION, Role.PERSONA, Role.GENERAL, Role.COMMANDER)
_FEWEST_WORDS_IN_A_STORY = 4
_DENIALS = ("not", "no")


def _is_name(terms: list[Term]) -> bool:
    """As "Byron's" and "Tower Hamlets" are."""
    if not all(term.is_capitalised for term in terms):
        return False
    return len(terms) > 1 or terms[0].is_possessive


def _is_story(terms: list[Term]) -> bool:
    """As "Broke on the Scots pikes" and "Each man led spare horses" are."""
    if len(terms) < _FEWEST_WORDS_IN_A_STORY:
        return False
    if any(term.role in _CHOSEN or term.key in UNDECIDED for term in terms):
        return False
    if any(term.key in FATES for term in terms):
        return True
    return any(verb.key == "led" and word.text.islower() for verb, word in pairwise(terms))


def _bears_on_the_force(note: str, vocabulary: Vocabulary) -> bool:
    terms = vocabulary.phrases.terms(words_in(note), note)
    if not terms or _is_story(terms):
        return False
    if terms[0].key in _DENIALS:
        return any(term.key in UNDECIDED for term in terms)
    if _is_name(terms) or _COUNT.fullmatch(note):
        return True
    return any(term.role in _OF_THE_FORCE or term.key in _TELLING for term in terms)


def without_gossip(line: Plain, vocabulary: Vocabulary) -> Plain:
    """Of "flintlocks, need rebasing", only the flintlocks are kept."""
    if not line.notes:
        return line
    notes = _BETWEEN_NOTES.split(line.notes)
    kept = ", ".join(note for note in notes if _bears_on_the_force(note, vocabulary))
    text = line.text.replace(f" ({line.notes})", f" ({kept})" if kept else "")
    return line._replace(text=text, notes="")
