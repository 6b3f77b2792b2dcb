"""A man whom a heading names beside its commander, as in "Horse: Wilmot (vice Rupert)"."""

import re
from itertools import takewhile

from ..words.tables import PARTICLES, ROLES, Role
from ..words.words import Term

# In small letters only, since "Vice Admiral Batten" is one man.
_OF_ANOTHER = re.compile(
    r"\b(?:vice|replacing|replaces|succeeding|formerly|facing|opposite|opposing|in place of"
    r"|in lieu of|instead of|(?:standing in|filling in|deputi[sz]ing) for|taking over from) "
)
_OPENINGS = frozenset((Role.GROUP, Role.ARM, Role.ORDINAL, Role.GENERAL, Role.COMMANDER))


def _is_name(term: Term) -> bool:
    if term.role == Role.UNKNOWN:
        return term.is_capitalised
    return term.role in (Role.PERSONA, Role.TITLE)


def _has_name(terms: list[Term]) -> bool:
    return any(map(_is_name, terms))


def _is_in_name(term: Term) -> bool:
    return _is_name(term) or term.key in PARTICLES


def _opens_with_post(sentence: list[Term]) -> bool:
    return any(term.role in _OPENINGS or ROLES.get(term.key) in _OPENINGS for term in sentence[:1])


def without_other_man(sentence: list[Term], text: str) -> list[Term]:
    if not _opens_with_post(sentence):
        return sentence
    link = _OF_ANOTHER.search(text, sentence[0].end, sentence[-1].end)
    if link is None:
        return sentence
    return _without(link, sentence)


def _without(link: re.Match[str], sentence: list[Term]) -> list[Term]:
    before = [term for term in sentence if term.end <= link.start()]
    after = [term for term in sentence if term.start >= link.end()]
    name = list(takewhile(_is_in_name, after))
    rest = after[len(name) :]
    if rest and rest[0].role != Role.MARK:  # as in "replacing Byron's dragoons"
        return sentence
    return before + rest if _has_name(before) and _has_name(name) else sentence
