"""The terms about one kind of unit, and the line that they stand in."""

from dataclasses import dataclass, field

from ..words.phrases import COUNTS, TROOPS
from ..words.tables import Role
from ..words.vocabulary import Vocabulary
from ..words.words import Term
from .matches import Match, matches

NUMERIC = COUNTS | {Role.PRICE, Role.PRICE_EACH, Role.FIGURES}
_NOT_NAMING = NUMERIC | {
    Role.FILLER, Role.ARTICLE, Role.UNITS, Role.CHAT, Role.POINTS, Role.EACH, Role.TOTAL,
    Role.MODELS, Role.QUOTED, Role.DETAIL, Role.BATTALIA_OPTION, Role.TIMES,
}  # fmt: skip
_MARTIAL_ROLES = TROOPS | {Role.CHANGE}


def naming_words(terms: list[Term]) -> list[Term]:
    """Those that must be accounted for by a unit or its options."""
    return [term for term in terms if term.role not in _NOT_NAMING]


def has_role(terms: list[Term], roles: frozenset[Role]) -> bool:
    return any(term.role in roles for term in terms)


def has_key(terms: list[Term], keys: frozenset[str]) -> bool:
    return any(term.key in keys for term in terms)


def is_martial(term: Term, vocabulary: Vocabulary) -> bool:
    """Whether the word suggests troops or an option, in this list or another."""
    if term.role in _MARTIAL_ROLES:
        return True
    return term.key in vocabulary.martial or term.key in vocabulary.qualifiers


class Item:
    """What is written about one kind of unit."""

    def __init__(self, terms: list[Term], link: str = "", name: str | None = None) -> None:
        self.terms = list(terms)
        self.words = naming_words(terms)
        self.link = link  # the key of the mark or word before it
        self.name = name
        self.parts: list[Item] = []  # as in "one of them large"
        self.rest: list[Term] = []  # as in "the others small"
        self.has_rest = False
        self.is_plain = False  # as in "one without"

    def add(self, terms: list[Term]) -> None:
        self.terms += terms
        self.words += naming_words(terms)

    def having(self, *roles: Role) -> list[Term]:
        return [term for term in self.terms if term.role in roles]


@dataclass
class Source:
    """A line, the list that it is read by, and what was assumed in reading it."""

    text: str
    vocabulary: Vocabulary
    notes: list[str] = field(default_factory=list)

    def span(self, terms: list[Term]) -> str:
        return self.text[terms[0].start : terms[-1].end]

    def fits(self, words: list[Term]) -> tuple[Match, ...]:
        return matches(tuple([word.key for word in words]), self.vocabulary)

    def are_options(self, words: list[Term], item: Item) -> bool:
        option_keys = self.vocabulary.option_keys
        return any(
            all(word.key in option_keys[match.unit.id] for word in words)
            for match in self.fits(item.words)
        )

    def any_martial(self, terms: list[Term]) -> bool:
        return any(is_martial(term, self.vocabulary) for term in terms)

    def note_remark(self, terms: list[Term]) -> None:
        self.notes.append(f'"{self.span(terms)}" is taken as a name or remark, not an option.')
