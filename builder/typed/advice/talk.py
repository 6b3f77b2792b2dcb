"""The net for talk among the troops: to pass it over is a guess, and so is to field a story."""

from itertools import pairwise, takewhile

from ..battalias.draft import Draft
from ..sentences.history import is_measure
from ..sentences.statements import Statement
from ..units.troops import DoubtError
from ..words.past import FINITE, is_past
from ..words.phrases import COUNTS, TROOPS
from ..words.tables import CLOSING, MARTIAL, Role, keys
from ..words.words import Term
from .leftovers import is_count

_REACH = 3  # terms, from a quantity to its noun
_MOST_WORDS_IN_A_TAIL = 2
_SHORTEST_PLURAL = 4  # letters, unlike "was"
_VAGUE = keys("some few several more extra many")
_ADDING = keys("also too as-well plus forgot add include")
_OPENING_AN_ADDITION = keys("and oh plus also")
_ONE = keys("a an one another")
_HAVING = FINITE | keys("there theres got bring bringing take taking field fielding want")
_EVERYDAY = keys("""question query problem issue request favour note thought apology reminder
    friend mate guest lift table board mat tape cake photo picture copy beginner newbie bit
    pub bar cafe raffle car train bus""")
_BEFORE_A_NOUN = (Role.UNKNOWN, Role.OPTION, Role.FILLER)
_ONLY_DESCRIBING = keys("""veteran raw elite large small tiny big armour armoured heavy light medium
    upgrade""")
_NO_PLURALS = keys("always sometimes perhaps does goes series ones things others")
_OF_A_STORY = (FINITE - keys("called")) | keys("historically brought opponent enemy")
_ENDING_A_SUBJECT = TROOPS | COUNTS | {Role.MARK}
_YEARS = range(1400, 1800)
_PLAIN_ENTRY = (TROOPS | COUNTS) | {Role.MARK, Role.PRICE, Role.UNITS, Role.JOIN, Role.TIMES}


def _is_plural_noun(term: Term) -> bool:
    if term.role not in (Role.UNKNOWN, Role.UNITS) or term.key in _NO_PLURALS:
        return False
    is_long = len(term.text) >= _SHORTEST_PLURAL
    return is_long and term.is_plural and not term.text.lower().endswith(("ss", "us", "is"))


def _is_martial(term: Term) -> bool:
    if term.role != Role.UNKNOWN or term.is_possessive:
        return False
    return term.key in MARTIAL and term.key not in _ONLY_DESCRIBING


def _is_quantity(term: Term, text: str) -> bool:
    return (is_count(term) or term.key in _VAGUE) and not is_measure(term, text)


def _words_after(said: Statement, place: int) -> list[Term]:
    """As far as a noun may stand from its quantity."""
    words = []
    for term in said.terms[place + 1 : place + 1 + _REACH]:
        words.append(term)
        if term.role not in _BEFORE_A_NOUN:
            break
    return words


def _counted_words(said: Statement) -> list[Term]:
    words = []
    for place, term in enumerate(said.terms):
        if _is_quantity(term, said.line.text):
            words += _words_after(said, place)
    return words


def _adds(said: Statement) -> bool:
    """As "Oh and ..." and "... as well" do."""
    if said.terms[0].key in _OPENING_AN_ADDITION:
        return True
    return any(term.key in _ADDING for term in said.terms)


def _added_stranger(said: Statement) -> Term | None:
    """As in "oh and a couple of elephants too", but not "and some elephants to paint"."""
    if not _adds(said) or said.has(Role.CHANGE) or said.terms[-1].key == "?":
        return None
    counted = _counted_words(said)
    stranger = next(filter(_is_martial, counted), None)
    for term in said.having(Role.UNKNOWN):
        if term.key in FINITE or term.key in _VAGUE:
            continue
        if stranger and (term not in counted or term.start > stranger.start):
            return None
    return stranger


def _listed_stranger(said: Statement) -> Term | None:
    """As in "1 war elephant, if you will allow it", which starts as an entry does."""
    first = said.terms[0]
    if not (said.is_first and first.text.isdigit() and _is_quantity(first, said.line.text)):
        return None
    return next(filter(_is_martial, _words_after(said, 0)), None)


def _words_for_troops(said: Statement) -> list[Term]:
    return [term for term in said.terms if term.role in (Role.UNIT, Role.ARM) or _is_martial(term)]


def _brings_one(words: list[Term]) -> bool:
    """As "there is a" and "I am bringing one" do."""
    if not words or words[-1].key not in _ONE:
        return False
    return all(term.key in _HAVING for term in words if term.role == Role.UNKNOWN)


def _added_thing(said: Statement) -> list[Term]:
    """As in "there is also a zeppelin", which names one thing and says nothing else."""
    if not _adds(said) or said.terms[-1].key == "?":
        return []
    words = [term for term in said.words if term.key not in _ADDING]
    noun = list(takewhile(lambda term: term.role == Role.UNKNOWN, reversed(words)))
    before = words[: len(words) - len(noun)]
    if not _brings_one(before) or any(term.key in _EVERYDAY for term in noun):
        return []
    return noun[:1] if len(noun) <= _MOST_WORDS_IN_A_TAIL else []


def _possible_troops(said: Statement) -> list[Term]:
    words = _words_for_troops(said)
    words += filter(_is_plural_noun, _counted_words(said))
    if said.terms[0].key in _OPENING_AN_ADDITION:
        words += filter(_is_plural_noun, said.terms)
    return words + _added_thing(said)


def _after_label(said: Statement) -> list[Term]:
    """What stands before a colon only names the troops, in whatever tense."""
    colon = next((term for term in said.terms[:-1] if term.key == ":"), None)
    return [term for term in said.terms if colon is None or term.start > colon.start]


def _has_past_before_troops(terms: list[Term]) -> bool:
    """Unlike "2 pike, newly painted", whose verb only describes them."""
    opening = list(takewhile(lambda term: term.role not in _ENDING_A_SUBJECT, terms))
    verbs = (term for term in opening[1:] if term.key != "called")
    return any(is_past(term) or term.key == "led" for term in verbs)


def _has_year(terms: list[Term]) -> bool:
    return any(word.key == "in" and year.number in _YEARS for word, year in pairwise(terms))


def _is_story(said: Statement) -> bool:
    terms = _after_label(said)
    if any(term.key in _OF_A_STORY for term in terms):
        return True
    return _has_past_before_troops(terms) or _has_year(said.terms)


def _last_line_after(statements: list[Statement], last_troops: int) -> int:
    """Of the troops' paragraph or, if they end it, of the next. A farewell ends either."""
    last = last_troops
    for said in statements:
        line = said.line
        if line.number <= last:
            continue
        if said.terms[0].key in CLOSING or (line.follows_gap and last > last_troops):
            break
        last = line.number
    return last


class _Net:
    def __init__(self, statements: list[Statement], draft: Draft, titles: frozenset[int]) -> None:
        self.draft = draft
        self.titles = titles
        self.lines_of_troops = {troops.entry.line or 0 for troops in draft.troops}
        self.headings = {group.opener.line.number: group.opener for group in draft.battalias}
        listed = {*self.lines_of_troops, *self.headings}
        if draft.general and draft.general.appointment.line:
            listed.add(draft.general.appointment.line)
        self.first = min(listed, default=0)
        self.last = _last_line_after(statements, max(listed, default=0))

    def _advise(self, number: int, advice: str) -> None:
        """Once for a line, since any advice sends the reader to it."""
        self.draft.notes.setdefault(number, [advice])

    def _note_talk(self, number: int, words: list[Term]) -> None:
        if words:
            self._advise(number, f'"{words[0].text}" is read as talk, not troops.')

    def _may_end_in_entry(self, said: Statement) -> bool:
        """A word or two on a line of their own may be an entry, and no end of the talk above."""
        line, last = said.line, said.terms[-1]
        if not line.tail or len(line.tail.split()) > _MOST_WORDS_IN_A_TAIL:
            return False
        if last.end < len(line.text) or line.number > self.last:
            return False
        return last.role == Role.UNIT or _is_plural_noun(last)

    def _check_talk(self, said: Statement) -> None:
        number = said.line.number
        if self._may_end_in_entry(said):
            self._note_talk(said.line.runs_on[-1], said.terms[-1:])
        elif number in self.titles:
            return
        elif not self.first <= number <= self.last:
            self._check_far_talk(said)
        elif stranger := _added_stranger(said) or _listed_stranger(said):
            self.draft.doubt(said, DoubtError(f'It seems to add "{stranger.text}" as troops.'))
        else:
            self._note_talk(number, _possible_troops(said))

    def _check_far_talk(self, said: Statement) -> None:
        """Away from the list, only an afterthought such as "PS more pike too" is a guess."""
        if _adds(said):
            self._note_talk(said.line.number, _words_for_troops(said))

    def _is_heading(self, said: Statement) -> bool:
        return self.headings.get(said.line.number) is said and not said.is_labelled

    def check(self, said: Statement) -> None:
        number = said.line.number
        if number in self.draft.doubts:
            return
        if said.is_chat or number not in self.draft.meanings:
            self._check_talk(said)
        elif said.troops and number in self.lines_of_troops and _is_story(said):
            self._advise(number, "It reads like a story, but its troops are taken into the force.")
        elif self._is_heading(said) and _is_story(said):
            self._advise(number, "It reads like a story, but is taken as a heading.")


def note_talk(statements: list[Statement], draft: Draft, titles: frozenset[int]) -> None:
    wordy = [said for said in statements if said.is_chat or not said.roles <= _PLAIN_ENTRY]
    if not wordy:
        return
    net = _Net(statements, draft, titles)
    for said in wordy:
        net.check(said)
