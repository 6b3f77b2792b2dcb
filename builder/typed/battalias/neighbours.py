"""Where a statement stands: what is above it and below it, and which battalia is open."""

from ..sentences.statements import Label, Statement
from ..words.tables import Role
from ..words.vocabulary import Vocabulary, word_keys
from ..words.words import Term
from .draft import Draft, Group

# The labels that head a battalia by their words alone, as do "Horse" and "Left wing".
SURE_LABELS = (Label.ARM, Label.GROUP)
_LEAD_INS = frozenset((Role.FILLER, Role.JOIN, Role.ARTICLE, Role.EACH))


def is_troops(said: Statement | None) -> bool:
    return said is not None and said.has_troops and not said.is_chat


def follows_gap(said: Statement) -> bool:
    return said.is_first and said.line.follows_gap


def is_set_under(said: Statement, above: Statement) -> bool:
    """Whether an indent or a bullet puts the line under the other."""
    if said.line.indent != above.line.indent:
        return said.line.indent > above.line.indent
    return said.line.is_bulleted and not above.line.is_bulleted


def has_count(said: Statement | None) -> bool:
    if said is None:
        return False
    if said.doubt:
        return said.terms[0].role == Role.NUMBER or said.has(Role.COUNT)
    return any(troops.is_counted for troops in said.troops)


def is_only_officer(said: Statement | None) -> bool:
    """As is "Commander: Astley", but not "Foot - Astley"."""
    return said is not None and said.officer is not None and said.label == Label.NONE


def _ends_in_its_noun(options: list[Term], above: Statement) -> bool:
    """As "Guard Janissaries" does, under "Janissaries": it is one more unit."""
    return word_keys(options[-1].text)[-1:] == word_keys(above.troops[-1].unit.name)[-1:]


class Neighbours:
    def __init__(self, vocabulary: Vocabulary, titles: frozenset[int]) -> None:
        self.vocabulary = vocabulary
        self.army = vocabulary.army
        self.word = self.army.rule_set.words["battalia"]
        self.titles = titles  # the lines that name the army
        self.first_title = min(titles, default=0)
        self.last_title = max(titles, default=0)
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

    def _only_options(self, said: Statement | None, above: Statement | None) -> bool:
        """Whether the line only adds options to the troops above it, as does "- large"."""
        if said is None or above is None or not above.troops or said.line.is_row:
            return False
        if said.officer or has_count(said) or follows_gap(said):
            return False
        return self._names_options(said, above)

    def _names_options(self, said: Statement, above: Statement) -> bool:
        options = self.vocabulary.option_keys[above.troops[-1].unit.id]
        words = [term for term in said.words if term.role not in _LEAD_INS]
        if not words or not all(term.key in options for term in words):
            return False
        is_led_in = is_set_under(said, above) or said.terms[0].role in _LEAD_INS
        return is_led_in or not (said.has(Role.UNIT) or _ends_in_its_noun(words, above))
