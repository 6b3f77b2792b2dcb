"""What one sentence says, as far as can be told without the lines around it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from itertools import takewhile

from .lines import Plain
from .officers import Officer, officer_in
from .phrases import COUNTS, OFFICERS, POSTS, TROOPS, Clause, clauses_in, sentences, terms_in
from .tables import PARTICLES, REGIMENT, ROLES, Role
from .troops import DoubtError, TroopReader, Troops
from .vocabulary import Vocabulary
from .words import Term, unquoted

_MOST_WORDS_IN_A_NAME = 5
_MOST_BARE_COUNT = 60
_WORDLESS = frozenset((*COUNTS, Role.PRICE, Role.PRICE_EACH, Role.RATING, Role.MARK, Role.FIGURES))


class Label(Enum):
    """How surely the words before any troops are a battalia's heading."""

    NONE = auto()
    WORDS = auto()  # any others
    REGIMENT = auto()
    ARM = auto()
    GROUP = auto()


@dataclass
class Statement:
    line: Plain
    terms: list[Term]
    is_first: bool = True  # of its line
    label: Label = Label.NONE
    name: str | None = None
    place: int | None = None  # as in "second battalia"
    subtotal: int | None = None
    options: list[str] = field(default_factory=list)  # the keys of the battalia's
    officer: Officer | None = None
    troops: list[Troops] = field(default_factory=list)
    doubt: DoubtError | None = None
    notes: list[str] = field(default_factory=list)
    is_chat: bool = False
    uncorrected: str = ""  # its line, if misspellings were put right in that

    @cached_property
    def roles(self) -> frozenset[Role]:
        return frozenset(term.role for term in self.terms)

    def has(self, *roles: Role) -> bool:
        return not self.roles.isdisjoint(roles)

    @cached_property
    def words(self) -> list[Term]:
        return [term for term in self.terms if term.role not in _WORDLESS]

    @property
    def has_troops(self) -> bool:
        return bool(self.troops or self.doubt)

    @property
    def is_labelled(self) -> bool:
        """As exports write it: "Battalia: ..."."""
        keys = [term.key for term in self.terms[:2]]
        return keys[1:] == [":"] and keys[0] in ("battalia", "brigade", "command")


def _counts_something(clause: Clause) -> bool:
    """Whether it counts what may be troops, though the list has no such word."""
    if clause.has(*OFFICERS, Role.GROUP, Role.TOTAL, Role.LIMIT):
        return False
    if clause.roles == {Role.COUNT} and not clause.link:
        return True
    if not clause.has(Role.UNKNOWN, Role.ARM, Role.UNITS, Role.ARMY):
        return False
    first = clause.terms[0]
    is_led = first.role == Role.NUMBER and first.number <= _MOST_BARE_COUNT
    return is_led or clause.has(Role.COUNT, Role.FIGURES)


def _is_label(clause: Clause, later: list[Clause]) -> bool:
    """Whether its words for troops only name a battalia or regiment."""
    if clause.has(*POSTS) and not (clause.is_counted and clause.has(Role.UNIT)):
        return True
    if clause.is_counted:
        return False
    if clause.names_group or (clause.has(Role.BATTALIA_OPTION) and not clause.has(Role.UNIT)):
        return True
    if clause.has(Role.TITLE, Role.PERSONA) and not clause.names_regiment:
        return True
    return _introduces(clause, later)


def _introduces(clause: Clause, later: list[Clause]) -> bool:
    if not later:
        return False
    if any(other.has(*OFFICERS) and not other.names_regiment for other in later[:2]):
        return clause.is_arm or clause.names_regiment or clause.has(Role.UNKNOWN)
    units = next((other for other in later if other.has(Role.UNIT)), None)
    if units is None:
        return False
    if clause.names_regiment:
        return units.link not in (",", "and", "+")
    return units.link in (":", "-") and (units.is_counted or clause.has(Role.UNKNOWN))


def _first_troops(clauses: list[Clause]) -> int:
    """Where the heading and commander end, and the troops start."""
    for at, clause in enumerate(clauses):
        if _counts_something(clause) and not clause.has(*TROOPS):
            return at
        if clause.has(*TROOPS) and not _is_label(clause, clauses[at + 1 : at + 6]):
            # A count, price or name may stand apart before them.
            while at and clauses[at - 1].roles <= _WORDLESS | {Role.QUOTED, Role.UNITS}:
                if at > 1 and not clauses[at - 1].has(Role.COUNT, Role.UNITS):
                    break
                at -= 1
            return at
    return len(clauses)


def _is_officer(clause: Clause) -> bool:
    if clause.has(*POSTS, Role.RATING):
        return True
    is_named = clause.has(Role.PERSONA, Role.TITLE)
    return is_named and not any(term.is_possessive for term in clause.terms)


def _label_of(clause: Clause) -> Label:
    if clause.names_group or clause.has(Role.BATTALIA_OPTION):
        return Label.GROUP
    if any(term.key in REGIMENT for term in clause.terms):
        return Label.REGIMENT
    if any(ROLES.get(term.key) == Role.ARM for term in clause.terms):
        return Label.ARM
    if clause.has(Role.UNKNOWN, Role.QUOTED, Role.ARMY, *TROOPS) or clause.names_regiment:
        return Label.WORDS
    return Label.NONE


def _split_heading(clause: Clause) -> tuple[Clause, Clause]:
    """The heading's words and the commander's, in such as "Horse under Rupert"."""
    heading = Clause(clause.link, clause.in_brackets)
    officer = Clause(clause.link, clause.in_brackets)
    leads_at = next((at for at, t in enumerate(clause.terms) if t.role == Role.LEADS), 0)
    is_passive = clause.terms[leads_at].key.endswith(("by", "under", "of"))
    for at, term in enumerate(clause.terms):
        is_place = ROLES.get(term.key) in (Role.GROUP, Role.ARM) or term.role == Role.ORDINAL
        if is_place or term.role == Role.BATTALIA_OPTION or (is_passive and at < leads_at):
            heading.add(term)
        else:
            officer.add(term)
    return heading, officer


class _Sentence:
    def __init__(self, statement: Statement, vocabulary: Vocabulary) -> None:
        self.said = statement
        self.text = statement.line.text
        self.vocabulary = vocabulary

    def _take_heading(self, clause: Clause) -> None:
        said = self.said
        said.options += [term.key for term in clause.terms if term.role == Role.BATTALIA_OPTION]
        for term in clause.terms:
            if term.role == Role.ORDINAL:
                said.place = term.number
            elif term.role in (Role.PRICE, Role.NUMBER):
                said.subtotal = term.number
        label = _label_of(clause)
        words = [term for term in clause.terms if term.role not in _WORDLESS]
        quoted = [term for term in words if term.role == Role.QUOTED]
        if quoted:
            said.name = unquoted(quoted[0].text)
        elif (label != Label.NONE or said.is_labelled) and words and not said.name:
            said.name = self.text[words[0].start : words[-1].end]
        said.label = max(said.label, label, key=lambda label: label.value)

    def _names_a_man(self, clause: Clause) -> bool:
        """As in "Foot - Astley", but not "Battalia 1 - The Oxford Men"."""
        is_heading = self.said.label.value >= Label.ARM.value or self.said.line.is_marked
        if not is_heading or not self.said.name:
            return False
        words = [term for term in clause.terms if term.role not in _WORDLESS]
        words = [term for term in words if term.key not in PARTICLES]
        is_plain = all(term.role == Role.UNKNOWN and not term.is_possessive for term in words)
        return bool(words) and is_plain and len(words) < _MOST_WORDS_IN_A_NAME

    def _read_head(self, clauses: list[Clause]) -> list[Clause]:
        """Takes the heading, and returns the clauses about a commander."""
        officer: list[Clause] = []
        is_announced = any(map(_is_officer, clauses))
        if self.said.is_labelled and not (is_announced and clauses[0].terms[0].key == "command"):
            self.said.label = Label.GROUP
            clauses = clauses[1:]
        for clause in clauses:
            if _is_officer(clause):
                heading, man = _split_heading(clause)
                self._take_heading(heading)
                officer.append(man)
            elif (officer and _label_of(clause).value < Label.ARM.value) or (
                not is_announced and self._names_a_man(clause)
            ):
                officer.append(clause)
            else:
                self._take_heading(clause)
        return officer

    def _name_before_post(self, clauses: list[Clause], officer: list[Clause]) -> list[Clause]:
        """As in "Astley (commander)", where what seemed a heading is his name."""
        is_named = any(c.has(Role.UNKNOWN, Role.PERSONA, Role.QUOTED) for c in officer)
        is_led = any(c.terms and c.terms[0].role == Role.LEADS for c in officer)
        before = list(takewhile(lambda clause: not _is_officer(clause), clauses))
        if self.said.label != Label.WORDS or is_named or is_led or not before:
            return officer
        if before[-1].names_regiment:
            return officer
        self.said.label, self.said.name = Label.NONE, None
        return [before[-1], *officer]

    def read(self, clauses: list[Clause]) -> None:
        said = self.said
        first = _first_troops(clauses)
        if said.is_labelled and not any(c.is_counted and c.has(*TROOPS) for c in clauses):
            first = len(clauses)
        officer = self._read_head(clauses[:first])
        body = clauses[first:]
        # As in "3 cavalry under Rupert".
        for at, clause in enumerate(body):
            if at and not officer and clause.has(Role.LEADS, Role.COMMANDER, Role.GENERAL):
                rest = body[at + 1 :]
                end = at + 1 + _first_troops(rest)
                officer, body = body[at:end], body[:at] + body[end:]
                break
        if officer:
            officer = self._name_before_post(clauses, officer)
            said.officer = officer_in(officer, self.text, said.line.number, self.vocabulary)
        reader = TroopReader(self.text, said.line.number, self.vocabulary)
        try:
            said.troops = reader.read(body)
            said.notes += reader.notes
        except DoubtError as doubt:
            said.doubt = doubt
        if body and not said.doubt:
            self._check_head(clauses[:first])

    def _check_head(self, head: list[Clause]) -> None:
        """Words before the troops must not be more troops, nor take them back."""
        for clause, following in zip(head, [*head[1:], None], strict=False):
            if clause.has(Role.CHANGE):
                self.said.doubt = DoubtError("It seems to change the list, or to leave a choice.")
            elif following is None and self._is_listed(clause):
                words = self.text[clause.terms[0].start : clause.terms[-1].end]
                self.said.doubt = DoubtError(f'"{words}" is not a unit of the list.')
        if self.said.doubt:
            self.said.troops = []

    def _is_listed(self, clause: Clause) -> bool:
        after = self.text[clause.terms[-1].end :].lstrip()
        is_joined = after.startswith((",", "+", "&", "and "))
        is_strange = clause.has(Role.UNKNOWN) and not clause.has(*OFFICERS, Role.CHAT)
        return is_joined and is_strange and not self.said.officer and not clause.names_group


def _passages(clauses: list[Clause]) -> Iterator[list[Clause]]:
    """A heading after troops starts afresh, as in "Foot: 2 pike; Horse: 3 cavalry"."""
    first = 0
    has_troops = False
    for at, clause in enumerate(clauses):
        later = clauses[at + 1 : at + 6]
        is_apart = clause.link in (";", "/", "|", ",", "and") and not clause.in_brackets
        is_heading = clause.names_group or clause.is_arm or clause.names_regiment
        if has_troops and is_apart and is_heading and later and _is_label(clause, later):
            yield clauses[first:at]
            first, has_troops = at, False
        elif (clause.has(Role.UNIT) and clause.is_counted) or (
            clause.has(Role.GENERAL) and later and later[0].link == ";"
        ):
            has_troops = True
    yield clauses[first:]


def _counts_troops(terms: list[Term]) -> bool:
    """Whether a number stands just before a word for troops, or an x anywhere."""
    for at, term in enumerate(terms):
        if term.role in COUNTS:
            near = terms[at + 1 : at + 4]
            if any(other.role in TROOPS or other.key == "unit" for other in near):
                return True
            if term.role == Role.COUNT and term.text.isdigit():
                return True
    return False


def _is_chat(said: Statement) -> bool:
    """Whether it is talk, though it may mention troops or commanders."""
    if said.line.is_row or said.is_labelled:
        return False
    strange = [term for term in said.terms if term.role == Role.UNKNOWN]
    lower = [term for term in strange if not term.is_capitalised and term.key not in PARTICLES]
    if said.terms[-1].key == "?" and (
        said.has(Role.CHAT) or len(said.words) > _MOST_WORDS_IN_A_NAME
    ):
        return not (said.troops and _counts_troops(said.terms))
    is_wordy = len(said.words) > _MOST_WORDS_IN_A_NAME and len(lower) > 1
    fillers = [
        term for term in said.terms if term.role == Role.FILLER and term.key not in PARTICLES
    ]
    is_wordy = (is_wordy or (len(fillers) > 1 and bool(strange))) and not said.line.is_marked
    if not (is_wordy or said.has(Role.CHAT)):
        return False
    if said.has_troops:
        return _only_mentions_troops(said)
    if said.officer:
        if not (said.officer.has_post or said.officer.appointment.persona):
            return said.label.value < Label.ARM.value
        return bool(lower) and not (said.officer.has_post and _is_named(said))
    return bool(strange) or said.label == Label.NONE or said.has(Role.COUNT)


def _is_named(said: Statement) -> bool:
    officer = said.officer
    if officer is None or not officer.who:
        return False
    return bool(officer.appointment.persona) or officer.who[0].isupper()


def _only_mentions_troops(said: Statement) -> bool:
    if _counts_troops(said.terms) or said.line.is_bulleted:
        return False
    is_change = any(term.role == Role.CHANGE and len(term.key) > 2 for term in said.terms)
    if is_change and said.has(*TROOPS) and not any(term.key == "not" for term in said.terms):
        return False
    return bool(said.doubt) or not said.has(Role.ARTICLE, Role.COUNT, Role.UNITS)


def _as_written(line: Plain, vocabulary: Vocabulary) -> list[Statement]:
    statements: list[Statement] = []
    for terms in sentences(terms_in(line.text, vocabulary)):
        passages = [clauses for clauses in _passages(clauses_in(terms)) if clauses]
        for clauses in passages:
            own = terms
            if len(passages) > 1:
                start, end = clauses[0].terms[0].start, clauses[-1].terms[-1].end
                own = [term for term in terms if start <= term.start < end]
            said = Statement(line, own, is_first=not statements)
            _Sentence(said, vocabulary).read(clauses)
            said.is_chat = _is_chat(said)
            statements.append(said)
    return statements


def _slips(statements: list[Statement], vocabulary: Vocabulary) -> list[tuple[Term, str]]:
    slips = []
    for said in statements:
        is_known = said.officer and said.officer.appointment.persona and not said.doubt
        if said.is_chat or is_known or (said.troops and not said.notes and not said.officer):
            continue
        for term in said.terms:
            if term.role == Role.UNKNOWN and not term.is_possessive:
                right = vocabulary.correction(term)
                if right and (said.doubt or _is_likely(term, right, said)):
                    slips.append((term, right))
    return slips


def _is_likely(term: Term, right: str, said: Statement) -> bool:
    """Among names, one letter for another is more often another name: Walker is not Waller."""
    if sorted(term.text.lower()) == sorted(right):
        return True
    return len(right) > _MOST_WORDS_IN_A_NAME + (len(term.text) == len(right)) * 2


def _worth(statements: list[Statement]) -> int:
    """How much of the list's own was found, less the doubts."""
    worth = 0
    for said in statements:
        worth += len(said.troops) - bool(said.doubt) - len(said.notes) + (said.label == Label.GROUP)
        if said.officer:
            man = said.officer.appointment
            worth += bool(man.persona) + bool(man.type) + said.officer.has_post
    return worth


def statements_in(line: Plain, vocabulary: Vocabulary) -> list[Statement]:
    """With misspellings put right, where that makes more sense of the line."""
    statements = _as_written(line, vocabulary)
    slips = _slips(statements, vocabulary)
    if not slips:
        return statements
    text = line.text
    for term, right in reversed(slips):
        text = text[: term.start] + right + text[term.end :]
    corrected = _as_written(line._replace(text=text), vocabulary)
    if _worth(corrected) <= _worth(statements) or any(said.doubt for said in corrected):
        return statements
    corrected[0].uncorrected = line.text
    corrected[0].notes += [f'"{term.text}" is taken as "{right}".' for term, right in slips]
    return corrected
