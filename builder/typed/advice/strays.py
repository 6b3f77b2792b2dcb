"""The net for counts and options: advice on those, among the troops, that changed nothing."""

import re
from collections import Counter
from itertools import pairwise

from ..battalias.draft import Draft
from ..battalias.neighbours import has_count
from ..sentences.statements import Label, Statement
from ..units.troops import DoubtError, Troops, detail
from ..words.phrases import COUNTS, TROOPS, clauses_in, terms_in
from ..words.tables import EVERY, WITH, Role, keys
from ..words.verbs import MOST_UNITS
from ..words.vocabulary import Vocabulary, word_keys
from ..words.words import Term, unquoted, words_in

_DENYING = keys("no not without never dont didnt cant couldnt wont than minus next was were")
_POINTING_BACK = keys("of-them of-these of-those")
_ABOUT_TROOPS = _POINTING_BACK | keys("they them theyre these those all both")
_SHARES = keys("some half most several few")
_HAVING = keys("has have get")
_GIVING = WITH | _HAVING | _POINTING_BACK | keys("are")
_AROUND_A_COUNT = COUNTS | {Role.MARK, Role.FILLER, Role.JOIN, Role.UNITS, Role.EACH, Role.TIMES}
_MAY_STRAY = COUNTS | TROOPS | {Role.DETAIL}
_MINUS_BEFORE = re.compile(r"(?:[ (,]-|[−✗✘❌] ?)$")
_QUERIED_AFTER = re.compile(r" ?\(?\?(?!\W*(?:yes|yep|yeah|y)\b)", re.IGNORECASE)
_REFUSED_AFTER = re.compile(r" ?\?\W*(?:no|nope|nah|not|none|n)\b| ?[✗✘❌]", re.IGNORECASE)


def _is_small(term: Term) -> bool:
    return term.role in COUNTS and 0 < term.number <= MOST_UNITS


def _has_key(said: Statement, wanted: frozenset[str]) -> bool:
    return any(term.key in wanted for term in said.terms)


def _counts_in_head(said: Statement) -> list[Term]:
    """As in "Brigade 2 x2" and "Byron's (2): cavalry"."""
    naming = said.troops[0].naming if said.troops else None
    if naming is None:
        return [term for term in said.having(Role.COUNT) if term.text.isdigit()]
    if said.officer or has_count(said):
        return []
    return [term for term in filter(_is_small, said.terms) if term.start < naming.words[0].start]


def _words_in_names(said: Statement) -> set[Term]:
    """Those that name its troops, by the list's words or by the player's own."""
    words = {word for troops in said.troops if troops.naming for word in troops.naming.words}
    for clause in clauses_in(said.terms):
        if clause.has(Role.UNKNOWN):
            words.update(clause.terms)
    return words


def _gives_vague_share(said: Statement, vocabulary: Vocabulary) -> bool:
    """As "3 cavalry (half with carbines)" does, though "half" has been set aside as talk."""
    if _SHARES.isdisjoint([word.key for word in words_in(said.line.text)]):
        return False
    written = terms_in(said.line.text[said.terms[0].start : said.terms[-1].end], vocabulary)
    return any(word.key in _SHARES and verb.key in _GIVING for word, verb in pairwise(written))


def _describes_troops(said: Statement) -> bool:
    """As "the cavalry have carbines" does."""
    if has_count(said) or not said.troops[0].entry.options:
        return False
    return said.words[0].key == "the" and _has_key(said, _HAVING)


def _names_its_unit(troops: Troops) -> bool:
    """As "gallopers" and "Guard Janissaries" do, but not "carbines"."""
    words = troops.naming.words if troops.naming else []
    noun = "".join(word_keys(troops.unit.name)[-1:])
    return any(word.role == Role.UNIT or word.key.endswith(noun) for word in words)


class _Net:
    def __init__(self, draft: Draft, vocabulary: Vocabulary) -> None:
        self.draft = draft
        self.vocabulary = vocabulary
        placed = draft.troops
        self.entries = Counter(troops.unit.id for troops in placed)
        kinds = {(troops.unit.id, frozenset(troops.entry.options)): troops for troops in placed}
        self.fielded = list(kinds.values())  # one of a kind
        self.lines_of_troops = {troops.entry.line for troops in placed}

    def _options_in(self, terms: list[Term]) -> list[Term]:
        """With those such as "gallopers", which name a unit too."""
        options = self.vocabulary.spellings[Role.OPTION]
        return [term for term in terms if term.role in TROOPS and term.key in options]

    def _is_named_by_option(self, troops: Troops) -> bool:
        if troops.naming is None or not troops.entry.options:
            return False
        return self._options_in(troops.naming.words) == troops.naming.words

    def _is_lost_option(self, key: str, about: list[Troops]) -> bool:
        """Whether some of the troops could have it, and none has."""
        offers = [(self.vocabulary.option_keys[t.unit.id].get(key), t.entry.options) for t in about]
        if any(option in taken for option, taken in offers):
            return False
        return any(option for option, _ in offers)

    def _note_options(self, said: Statement, terms: list[Term], about: list[Troops]) -> None:
        if _has_key(said, _DENYING):
            return
        lost = next((term for term in terms if self._is_lost_option(term.key, about)), None)
        if lost:
            self.draft.note(said, f'"{lost.text}" is not taken as an option of any unit.')

    def _spoken_of(self, said: Statement, above: Statement | None) -> list[Troops]:
        """The troops that talk names or, failing that, those just above it."""
        meanings = (self.vocabulary.units.get(term.key, ()) for term in said.having(Role.UNIT))
        named = {unit.id for units in meanings for unit in units}
        if named:
            return [troops for troops in self.fielded if troops.unit.id in named]
        if above:
            return above.troops
        return self.fielded if _has_key(said, _ABOUT_TROOPS) else []

    def _check_count_below(self, said: Statement) -> None:
        count = next(filter(_is_small, said.terms), None)
        if count is None:
            return
        if said.roles <= _AROUND_A_COUNT:
            self.draft.doubt(said, DoubtError("It has a count, but names no unit."))
        elif _has_key(said, _POINTING_BACK) or count.key in ("another", "onemore"):
            self.draft.note(said, f'"{count.text}" is not taken as a count of any unit.')

    def check_talk(self, said: Statement, above: Statement | None) -> None:
        if above and not said.has(Role.TOTAL, Role.LIMIT):
            self._check_count_below(said)
        if options := self._options_in(said.terms):
            self._note_options(said, options, self._spoken_of(said, above))

    def check_heading(self, said: Statement) -> None:
        for count in _counts_in_head(said)[:1]:
            if count.number > 1:
                self.draft.note(said, f'"{count.text}" is not taken as a count of any unit.')

    def _check_option_as_unit(self, said: Statement, troops: Troops) -> None:
        """As in "Left wing (all gallopers)", over the cavalry that it speaks of."""
        if not self._has_fellows(troops):
            return
        if _has_key(said, EVERY) and not troops.is_counted:
            self.draft.doubt(said, DoubtError("It may add a unit, or speak of others in the list."))
        elif not _names_its_unit(troops):
            self._note_added(said, troops)

    def _note_added(self, said: Statement, troops: Troops) -> None:
        self.draft.note(said, f"It is taken to add more {troops.unit.name}, not to change others.")

    def _check_wording(self, said: Statement) -> None:
        if _gives_vague_share(said, self.vocabulary):
            self.draft.doubt(said, DoubtError("It does not say how many have the option."))
        elif _describes_troops(said) and self._has_fellows(said.troops[0]):
            self._note_added(said, said.troops[0])

    def _has_fellows(self, troops: Troops) -> bool:
        return self.entries[troops.unit.id] > 1

    def _options_in_note(self, said: Statement) -> list[Term]:
        """As in "2 cavalry (note: carbines)"."""
        if Role.DETAIL not in said.roles:
            return []
        terms = terms_in(detail(said.terms, "note") or "", self.vocabulary)
        if any(term.key in _DENYING for term in terms):
            return []
        return self._options_in(terms)

    def _check_signs(self, said: Statement, option: Term) -> None:
        """As in "2 cavalry -carbines" and "2 cavalry, carbines? no"."""
        text = said.line.text
        if _REFUSED_AFTER.match(text, option.end):
            self.draft.doubt(said, DoubtError(f'It names "{option.text}", but seems to refuse it.'))
        elif _QUERIED_AFTER.match(text, option.end):
            self.draft.note(said, f'"{option.text}" is taken as bought, despite the question mark.')
        elif _MINUS_BEFORE.search(text, 0, option.start):
            self.draft.note(
                said, f'"{option.text}" is taken as bought, despite the sign before it.'
            )

    def _check_quoted(self, said: Statement) -> None:
        """As in `2 cavalry "carbines"`. A sheet's names have a column of their own."""
        if said.line.is_row:
            return
        for name in said.having(Role.QUOTED):
            terms = terms_in(unquoted(name.text), self.vocabulary)
            words = [term for term in terms if term.role not in (Role.JOIN, Role.MARK)]
            if words and all(self._is_lost_option(word.key, said.troops) for word in words):
                self.draft.note(said, f"{name.text} is taken as a name, not an option.")

    def check_troops(self, said: Statement) -> None:
        self._check_quoted(said)
        options = self._options_in(said.terms) + self._options_in_note(said)
        if not options:
            return
        self._check_wording(said)
        for option in said.having(Role.OPTION):
            self._check_signs(said, option)
        if lost := [term for term in options if self._is_lost_option(term.key, said.troops)]:
            used = _words_in_names(said)
            self._note_options(said, [term for term in lost if term not in used], said.troops)
        for troops in filter(self._is_named_by_option, said.troops):
            self._check_option_as_unit(said, troops)

    def check(self, said: Statement, above: Statement | None) -> None:
        line = said.line.number
        if said.is_chat or line not in self.draft.meanings:
            self.check_talk(said, above)
            return
        if said.label != Label.NONE:
            self.check_heading(said)
        if line not in self.lines_of_troops:
            return
        if said.troops:
            self.check_troops(said)
        elif said.label == Label.NONE and not said.officer:
            self.check_talk(said, above)


def _is_usual(said: Statement) -> bool:
    """As "2 pike" is, which most lines are."""
    if said.roles.isdisjoint(_MAY_STRAY):
        return True
    if said.is_chat or said.label != Label.NONE:
        return False
    return bool(said.troops) and not said.has(Role.OPTION, Role.DETAIL, Role.QUOTED)


def note_strays(statements: list[Statement], draft: Draft, vocabulary: Vocabulary) -> None:
    net = _Net(draft, vocabulary)
    above: Statement | None = None  # the troops just before, with no gap between
    for said in statements:
        line = said.line.number
        if said.is_first and said.line.follows_gap:
            above = None
        if not (_is_usual(said) or line in draft.doubts):
            net.check(said, above)
        above = said if said.troops and not said.is_chat else None
