"""The second stage: a line as sentences, and a sentence as clauses of terms."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from .numbers import with_numbers
from .tables import REGIMENT, ROLES, WITH, Role, keys
from .verbs import with_verbs
from .vocabulary import Vocabulary
from .words import Term, words_in

TROOPS = frozenset((Role.UNIT, Role.OPTION))
COUNTS = frozenset((Role.COUNT, Role.NUMBER))
POSTS = frozenset((Role.GENERAL, Role.COMMANDER, Role.LEADS, Role.TYPE))
OFFICERS = POSTS | {Role.PERSONA, Role.TITLE}

_LINKS = frozenset((Role.MARK, Role.JOIN))
_COUNTERS = COUNTS | {Role.ARTICLE}
_QUANTITIES = frozenset((Role.NUMBER, Role.ARTICLE, Role.FIGURES))
_COUNTED = TROOPS | {Role.UNITS, Role.FIGURES}
_MAY_START_A_CLAUSE = _COUNTERS | TROOPS | {Role.LEADS}
_TROOPS_OR_ARM = TROOPS | {Role.ARM}
SUBORDINATING = keys("who which because since although though whereas")
_MOVING_ON = keys("then while whilst")
_TURNS = SUBORDINATING | _MOVING_ON
_OF = keys("of of-them of-which of-these of-those")
_NUMBERED = keys("battalia brigade command")
_PLACE_ALONE = frozenset((Role.FILLER, Role.ORDINAL))
_STOPS = (".", "!", "?")
_FEWEST_FIGURES = 6
_LONGEST_INITIAL = 2
_LONGEST_ABBREVIATION = 4
_ABBREVIATED = (Role.TITLE, Role.GENERAL, Role.COMMANDER, Role.UNITS, Role.OPTION, Role.JOIN)


@dataclass(slots=True)
class Clause:
    link: str  # the key of the mark or word before it
    in_brackets: bool
    terms: list[Term] = field(default_factory=list)
    roles: set[Role] = field(default_factory=set)

    def add(self, term: Term) -> None:
        self.terms.append(term)
        self.roles.add(term.role)

    def has(self, *roles: Role) -> bool:
        return not self.roles.isdisjoint(roles)

    @property
    def is_counted(self) -> bool:
        """Whether a number stands before its troops, or a count anywhere."""
        if Role.COUNT in self.roles:
            return True
        for term in self.terms:
            if term.role in TROOPS:
                return False
            if term.role in _QUANTITIES:
                return term is not self.terms[-1]
        return False

    @property
    def counts_units(self) -> bool:
        return Role.UNIT in self.roles and self.is_counted

    @property
    def names_regiment(self) -> bool:
        """As "Byron's" and "the Tower Hamlets Regiment" do."""
        if self.is_counted:
            return False
        if any(term.role not in TROOPS and term.is_possessive for term in self.terms):
            return True
        return Role.UNKNOWN in self.roles and any(term.key in REGIMENT for term in self.terms)

    @property
    def is_only_a_place(self) -> bool:
        """As "the second" is."""
        return self.roles == _PLACE_ALONE and self.terms[0].key == "the"

    @property
    def names_group(self) -> bool:
        """As "left wing" and "2nd Foot" do."""
        if Role.GROUP in self.roles or self.is_only_a_place:
            return True
        return Role.ORDINAL in self.roles and any(
            ROLES.get(term.key) in (Role.GROUP, Role.ARM) or term.key == "battalion"
            for term in self.terms
        )

    @property
    def is_arm(self) -> bool:
        """Whether its only word for troops is one such as "horse", which may be a heading."""
        troops = [term for term in self.terms if term.role in _TROOPS_OR_ARM]
        return bool(troops) and all(ROLES.get(term.key) == Role.ARM for term in troops)


def _with_dutch_names(terms: list[Term]) -> list[Term]:
    """The "van" of "Godard van Ginkel" is no vanguard."""
    named = terms.copy()
    for place in range(1, len(terms) - 1):
        before, term, after = terms[place - 1 : place + 2]
        is_in_name = before.role in (Role.UNKNOWN, Role.TITLE) and after.role == Role.UNKNOWN
        if term.text == "van" and is_in_name and before.is_capitalised:
            named[place] = term._replace(role=Role.UNKNOWN)
    return named


def terms_in(text: str, vocabulary: Vocabulary) -> list[Term]:
    terms = vocabulary.phrases.terms(words_in(text), text)
    if " van " in text:
        terms = _with_dutch_names(terms)
    return with_verbs(with_numbers(terms))


def _ends_sentence(terms: list[Term], index: int) -> bool:
    """Whether the stop is not that of "Col." or of an initial."""
    stop, before = terms[index], terms[index - 1]
    if before.role in _ABBREVIATED or len(before.text) + 1 < len(before.key):
        last_word = before.text.replace("-", " ").split()[-1]  # of such as "Lt-Col"
        return len(last_word) > _LONGEST_ABBREVIATION
    is_short = len(before.text) <= _LONGEST_INITIAL
    is_initial = is_short and before.role != Role.NUMBER and before.is_capitalised
    is_spaced = index + 1 == len(terms) or terms[index + 1].start > stop.end
    return is_spaced and not is_initial


def sentences(terms: list[Term]) -> Iterator[list[Term]]:
    first = 0
    in_brackets = False
    for index, term in enumerate(terms):
        if term.key in ("(", ")"):
            in_brackets = term.key == "("
        elif term.text in _STOPS and index and not in_brackets and _ends_sentence(terms, index):
            yield terms[first : index + 1]
            first = index + 1
    if first < len(terms):
        yield terms[first:]


def _is_complete(clause: Clause) -> bool:
    """Whether a count that follows it must be of other troops."""
    if clause.link in WITH and clause.roles == {Role.OPTION}:
        return True
    is_label = clause.has(*OFFICERS, Role.GROUP, Role.ARM) or clause.names_regiment
    return is_label or clause.counts_units


def _counts_again(clause: Clause, number: Term) -> bool:
    """As the 2 does in "1 gallopers 2 cavalry", where an option stands for its unit."""
    is_small = 0 < number.number < _FEWEST_FIGURES
    return is_small and clause.terms[0].role in COUNTS and clause.terms[-1].role == Role.OPTION


def _counts_stranger(clause: Clause, number: Term, following: Term) -> bool:
    """As the 3 does in "battalia 1 3 zeppelins", which is no part of the battalia's name."""
    if following.role != Role.UNKNOWN or not 0 < number.number < _FEWEST_FIGURES:
        return False
    return Role.GROUP in clause.roles and Role.CHAT not in clause.roles


def _follows_leader(clause: Clause, following: Term | None) -> bool:
    """As the troops do in "battalia 1 cromwell ironsides x2"."""
    last = clause.terms[-1]
    if last.role != Role.PERSONA or last.is_possessive or Role.GROUP not in clause.roles:
        return False
    return following is not None and following.role == Role.COUNT


def _follows_place(clause: Clause, following: Term | None) -> bool:
    """As the troops do in "fourth battalia azabs x3"."""
    if [term.role for term in clause.terms] != [Role.ORDINAL, Role.GROUP]:
        return False
    return following is not None and following.role == Role.COUNT


def _starts_afresh(clause: Clause, term: Term, following: Term | None) -> bool:
    """Whether a new clause starts here though no mark says so, as in "2 pike 4 shot"."""
    if term.role in TROOPS:
        if _follows_leader(clause, following) or _follows_place(clause, following):
            return True
        return Role.UNIT in clause.roles and clause.terms[-1].role in (*COUNTS, Role.PRICE)
    if term.role == Role.LEADS:
        return clause.counts_units
    if following is None:
        return False
    if following.key in _OF:
        return clause.counts_units
    if following.role not in _COUNTED:
        return _counts_stranger(clause, term, following)
    return _is_complete(clause) or _counts_again(clause, term)


def _is_next_place(clause: Clause, after_the: Term | None) -> bool:
    """As in "two pike the second battalia is ...", dictated with no stops."""
    if after_the is None or after_the.role != Role.ORDINAL:
        return False
    last = clause.terms[-1].role
    return last == Role.GENERAL or (clause.counts_units and last != Role.FILLER)


def _is_next_numbered(clause: Clause, after_group: Term | None) -> bool:
    """As in "2 dragoons battalia 2 2 pike", but not "2 dragoons from battalia 2"."""
    if after_group is None or after_group.role != Role.ORDINAL:
        return False
    return clause.counts_units and clause.terms[-1].role in TROOPS


def _unwritten_link(clause: Clause, term: Term, following: Term | None) -> str | None:
    """The link to a clause that starts at the term, if one does."""
    if term.key in _TURNS and Role.UNIT in clause.roles:
        return ","
    if term.key == "the" and _is_next_place(clause, following):
        return ";"
    if term.key in _NUMBERED and _is_next_numbered(clause, following):
        return ";"
    if term.role in _MAY_START_A_CLAUSE and _starts_afresh(clause, term, following):
        return ""
    return None


def _depth_after(mark: Term, depth: int) -> int:
    if mark.key == "(":
        return depth + 1
    if mark.key == ")":
        return max(depth - 1, 0)
    return depth


def clauses_in(terms: list[Term]) -> list[Clause]:
    clauses: list[Clause] = []
    link: str | None = ""  # None while a clause is open
    depth = 0
    for term, following in zip(terms, [*terms[1:], None], strict=True):
        if term.role in _LINKS:
            depth = _depth_after(term, depth)
            is_short_for_with = link == "w" and term.key == "/"
            link = "with" if is_short_for_with else term.key
            continue
        if link is None:
            link = _unwritten_link(clauses[-1], term, following)
        if link is None:
            clauses[-1].add(term)
        else:
            clauses.append(Clause(link, depth > 0, [term], {term.role}))
            link = None
    return clauses
