"""Where a statement stands: what is above it and below it, and which battalia is open."""

from .draft import Draft, Group
from .statements import Label, Statement
from .tables import Role
from .vocabulary import Vocabulary


def is_troops(said: Statement | None) -> bool:
    return said is not None and said.has_troops and not said.is_chat


def follows_gap(said: Statement) -> bool:
    return said.is_first and said.line.follows_gap


def is_set_under(said: Statement, above: Statement) -> bool:
    is_bulleted = said.line.is_bulleted and not above.line.is_bulleted
    is_bulleted = is_bulleted and said.line.indent >= above.line.indent
    return is_bulleted or said.line.indent > above.line.indent


def has_count(said: Statement | None) -> bool:
    if said is not None and said.doubt:
        return said.terms[0].role == Role.NUMBER or said.has(Role.COUNT)
    return said is not None and any(troops.is_counted for troops in said.troops)


class Neighbours:
    def __init__(self, vocabulary: Vocabulary, titles: frozenset[int]) -> None:
        self.vocabulary = vocabulary
        self.army = vocabulary.army
        self.titles = titles  # the lines that name the army
        self.draft = Draft()
        self.previous: Statement | None = None
        self.following: Statement | None = None
        self.troops_follow = False
        self.units_follow = False  # by the list's own words, as against strange ones
        self.is_signed_off = False
        self.last_troops: Statement | None = None
        self.generals_place: Statement | None = None  # where he is said to lead some battalia

    @property
    def group(self) -> Group | None:
        return self.draft.groups[-1] if self.draft.groups else None

    def _open(self, said: Statement) -> Group:
        group = Group(said)
        self.draft.groups.append(group)
        return group

    @staticmethod
    def _heads_something(said: Statement | None) -> bool:
        return said is not None and said.label != Label.NONE

    @property
    def word(self) -> str:
        return self.army.rule_set.words["battalia"]

    def _only_options(self, said: Statement | None, above: Statement | None) -> bool:
        """Whether the line only adds options to the troops above it."""
        if said is None or above is None or not above.troops or said.line.is_row:
            return False
        if said.officer or has_count(said) or follows_gap(said):
            return False
        options = self.vocabulary.option_keys[above.troops[-1].unit.id]
        idle = (Role.FILLER, Role.JOIN, Role.ARTICLE, Role.EACH)
        words = [term for term in said.words if term.role not in idle]
        if not words or not all(term.key in options for term in words):
            return False
        is_led_in = is_set_under(said, above) or said.terms[0].role in idle
        return is_led_in or not said.has(Role.UNIT)
