"""The last net: advice on words for troops or commanders that did not reach the force."""

from .draft import Draft
from .phrases import COUNTS
from .statements import Statement
from .tables import ROLES, Role
from .vocabulary import Vocabulary, word_keys
from .words import Term

_BETWEEN_COUNT_AND_UNIT = (Role.OPTION, Role.UNITS, Role.TIMES, Role.FILLER)
_MOST_IN_A_COUNT = 60  # more is a price or a year


def _is_count(term: Term) -> bool:
    return term.role in COUNTS and term.number <= _MOST_IN_A_COUNT


def _is_counted(said: Statement, unit: Term) -> bool:
    """As the pike are in "2 more units of pike" and in "pike x2"."""
    terms = [term for term in said.terms if term.role not in _BETWEEN_COUNT_AND_UNIT]
    place = terms.index(unit)
    if place and _is_count(terms[place - 1]):
        return True
    return any(term.role == Role.COUNT for term in terms[place + 1 : place + 2])


class _Net:
    def __init__(self, draft: Draft, vocabulary: Vocabulary, titles: frozenset[int]) -> None:
        self.draft = draft
        self.vocabulary = vocabulary
        self.army = vocabulary.army
        self.titles = titles
        self.personae = draft.personae
        self.names = draft.names
        placed = [troops for group in draft.groups for troops in group.troops]
        self.units = {troops.unit.id for troops in placed}
        self.lines_of_troops = {troops.entry.line for troops in placed}
        self.headings = {group.opener.line.number for group in draft.battalias}

    def _is_lost_persona(self, said: Statement, term: Term) -> bool:
        """A possessive only names troops, and the same word may be another man's name."""
        spelling = self.vocabulary.spelling(Role.PERSONA, term.key) or term.text
        men = self.army.lexicon.personae.meanings(spelling)
        if any(man.id in self.personae for man in men):
            return False
        if set(word_keys(term.text)) <= set(word_keys(self.army.name)):
            return False
        line = said.line.number
        if term.is_possessive and (line in self.lines_of_troops or line in self.headings):
            return False
        return not any(term.text in name for name in self.names)

    def _is_lost_unit(self, said: Statement, term: Term) -> bool:
        line = said.line.number
        is_talk = said.is_chat or line not in self.draft.meanings
        if line not in self.lines_of_troops and _is_counted(said, term):
            return is_talk or line not in self.headings
        if line in self.titles or ROLES.get(term.key) == Role.ARM:
            return False
        if any(unit.id in self.units for unit in self.vocabulary.units.get(term.key, ())):
            return False
        # The reader of troops accounts for every word of theirs.
        return is_talk or not (said.troops or self._is_in_name(said, term))

    def _is_in_name(self, said: Statement, term: Term) -> bool:
        names = (said.name or "", *self.names)
        return any(term.text in name for name in names)

    def _is_lost(self, said: Statement, term: Term) -> bool:
        if term.role == Role.PERSONA:
            return self._is_lost_persona(said, term)
        return term.role == Role.UNIT and self._is_lost_unit(said, term)

    def note_words(self, said: Statement) -> None:
        if said.line.number in self.draft.doubts or not said.has(Role.UNIT, Role.PERSONA):
            return
        lost = next((term for term in said.terms if self._is_lost(said, term)), None)
        if lost:
            self.draft.note(said, f'"{lost.text}" is taken as talk, and adds nothing to the force.')


def _note_empty_headings(draft: Draft, word: str) -> None:
    """A heading with no troops under it is passed over, and so are its options."""
    for group in draft.groups:
        if group.is_empty and group.options and not group.is_battalia:
            draft.note(group.opener, f"It has no troops under it, so is no {word}.")


def note_leftovers(
    statements: list[Statement], draft: Draft, vocabulary: Vocabulary, titles: frozenset[int]
) -> None:
    _note_empty_headings(draft, vocabulary.army.rule_set.words["battalia"])
    net = _Net(draft, vocabulary, titles)
    for said in statements:
        net.note_words(said)
