"""The second stage: a line as sentences, and a sentence as clauses of terms."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from .numbers import with_numbers
from .tables import REGIMENT, ROLES, Role
from .vocabulary import Vocabulary
from .words import Term, words_in

TROOPS = frozenset((Role.UNIT, Role.OPTION))
COUNTS = frozenset((Role.COUNT, Role.NUMBER))
POSTS = frozenset((Role.GENERAL, Role.COMMANDER, Role.LEADS, Role.TYPE))
OFFICERS = POSTS | {Role.PERSONA, Role.TITLE}
_LONGEST_ABBREVIATION = 4
_ABBREVIATED = (Role.TITLE, Role.GENERAL, Role.COMMANDER, Role.UNITS, Role.OPTION, Role.JOIN)


@dataclass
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
            if term.role in (Role.NUMBER, Role.ARTICLE, Role.FIGURES):
                return term is not self.terms[-1]
        return False

    @property
    def names_regiment(self) -> bool:
        if self.is_counted:
            return False
        if any(term.is_possessive and term.role not in TROOPS for term in self.terms):
            return True
        return self.has(Role.UNKNOWN) and any(term.key in REGIMENT for term in self.terms)

    @property
    def names_group(self) -> bool:
        if Role.GROUP in self.roles:
            return True
        return Role.ORDINAL in self.roles and any(
            ROLES.get(term.key) in (Role.GROUP, Role.ARM) or term.key == "battalion"
            for term in self.terms
        )

    @property
    def is_arm(self) -> bool:
        """Whether its only word for troops is one such as "horse", which may be a heading."""
        troops = [term for term in self.terms if term.role in (*TROOPS, Role.ARM)]
        return bool(troops) and all(ROLES.get(term.key) == Role.ARM for term in troops)


def terms_in(text: str, vocabulary: Vocabulary) -> list[Term]:
    return with_numbers(vocabulary.phrases.terms(words_in(text), text))


def _ends_sentence(terms: list[Term], at: int) -> bool:
    term = terms[at]
    if term.role != Role.MARK or term.text not in (".", "!", "?") or not at:
        return False
    before = terms[at - 1]
    if before.role in _ABBREVIATED or len(before.text) + 1 < len(before.key):
        return len(before.text) > _LONGEST_ABBREVIATION
    is_initial = before.role != Role.NUMBER and len(before.text) <= 2 and before.is_capitalised
    is_spaced = at + 1 == len(terms) or terms[at + 1].start > term.end
    return is_spaced and not is_initial


def sentences(terms: list[Term]) -> Iterator[list[Term]]:
    first = 0
    depth = 0
    for at, term in enumerate(terms):
        if term.key in ("(", ")"):
            depth = int(term.key == "(")
        elif not depth and _ends_sentence(terms, at):
            yield terms[first : at + 1]
            first = at + 1
    if terms[first:]:
        yield terms[first:]


def _starts_afresh(clause: Clause, term: Term, following: Term | None) -> bool:
    """Whether a new clause starts here though no mark says so, as in "2 pike 4 shot"."""
    if term.role == Role.LEADS:
        return clause.has(Role.UNIT) and clause.is_counted
    counts_next = following is not None and following.role in (*TROOPS, Role.UNITS, Role.FIGURES)
    if term.role in (*COUNTS, Role.ARTICLE) and counts_next:
        is_label = clause.has(*OFFICERS, Role.GROUP, Role.ARM) or clause.names_regiment
        return is_label or (clause.has(Role.UNIT) and clause.is_counted)
    if term.role in TROOPS and clause.has(Role.UNIT):
        return clause.terms[-1].role in (*COUNTS, Role.PRICE)
    return False


def clauses_in(terms: list[Term]) -> list[Clause]:
    clauses = [Clause("", in_brackets=False)]
    depth = 0
    for term, following in zip(terms, [*terms[1:], None], strict=True):
        if term.role in (Role.MARK, Role.JOIN):
            depth = max(depth + (term.key == "(") - (term.key == ")"), 0)
            clauses.append(Clause(term.key, depth > 0))
            continue
        if _starts_afresh(clauses[-1], term, following):
            clauses.append(Clause("", depth > 0))
        clauses[-1].add(term)
    return [clause for clause in clauses if clause.terms]
