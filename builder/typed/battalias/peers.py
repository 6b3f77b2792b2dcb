"""Lines of the same shape and standing as a heading above them, which are headings too."""

from ..sentences.statement import MOST_WORDS_IN_A_NAME, Label, Statement
from ..words.tables import PARTICLES, ROLES, Role, keys
from ..words.words import Term
from .neighbours import follows_gap, is_set_under

_OF_SUMS = (Role.TOTAL, Role.LIMIT, Role.PRICE)
_OF_FIELDS = (Role.ARM, Role.UNITS)
_TERMS_IN_A_FIELD = 3
_ATTACHED = keys("attached supporting")


def is_attached(said: Statement) -> bool:
    """Whether the label says that it belongs to the battalia above."""
    return any(term.key in _ATTACHED for term in said.terms)


def are_marked_alike(said: Statement, opener: Statement) -> bool:
    """Whether both are numbered, or both are marked up, as headings."""
    are_listed = said.line.is_bulleted and opener.line.is_bulleted
    return are_listed or (said.line.is_marked and opener.line.is_marked)


def _are_shaped_alike(said: Statement, opener: Statement) -> bool:
    line, model = said.line, opener.line
    if line.is_marked or model.is_marked:
        return are_marked_alike(said, opener)
    if line.is_bulleted or model.is_bulleted:
        return are_marked_alike(said, opener) and follows_gap(said)
    return follows_gap(said) and line.text.isupper() and model.text.isupper()


def is_like_heading(said: Statement, opener: Statement, below: Statement) -> bool:
    """As "## The Rest" is below "## Foot", though its words alone would be passed over."""
    if said.troops or said.officer or said.has(*_OF_SUMS) or said.line is below.line:
        return False
    if not (said.is_first and 0 < len(said.words) <= MOST_WORDS_IN_A_NAME):
        return False
    if opener.has_troops or said.line.indent != opener.line.indent:
        return False
    return _are_shaped_alike(said, opener)


def follows_in_order(said: Statement, opener: Statement) -> bool:
    """Whether both start with a place and the same word, and this one's place is the next."""
    if len(said.terms) == 1 or len(opener.terms) == 1:
        return False
    (place, noun), (last_place, last_noun) = said.terms[:2], opener.terms[:2]
    are_places = place.role == last_place.role == Role.ORDINAL
    return are_places and place.number == last_place.number + 1 and noun.key == last_noun.key


def _unmarked(said: Statement) -> list[Term]:
    return [term for term in said.terms if term.role != Role.MARK]


def is_another_field(said: Statement, opener: Statement) -> bool:
    """As is a form's "Battalia 1 artillery: ..." below its "Battalia 1 units: ..."."""
    if not said.place or said.place != opener.place or not said.has_troops:
        return False
    words, last_words = _unmarked(said), _unmarked(opener)
    if min(len(words), len(last_words)) < _TERMS_IN_A_FIELD:
        return False
    noun, _, field = words[:_TERMS_IN_A_FIELD]
    last_noun, _, last_field = last_words[:_TERMS_IN_A_FIELD]
    is_same = noun.role == Role.GROUP and noun.key == last_noun.key
    return is_same and field.key != last_field.key and ROLES.get(field.key) in _OF_FIELDS


def _is_lettered(said: Statement) -> bool:
    """As are "A: 2 pike, 4 shot" and "2: 3 cavalry, 1 dragoons"."""
    return len(said.troops) > 1 and len(said.terms[0].text) == 1 and said.terms[1].key == ":"


def are_lettered(said: Statement, opener: Statement) -> bool:
    if not (_is_lettered(said) and _is_lettered(opener)):
        return False
    return ord(said.terms[0].text) == ord(opener.terms[0].text) + 1


def name_terms(said: Statement) -> list[Term]:
    start = said.line.text.find(said.name or "", said.terms[0].start)
    end = start + len(said.name or "")
    return [term for term in said.terms if start <= term.start < end]


def _is_man_with_troops(said: Statement) -> bool:
    return said.label == Label.NONE and said.officer is not None and said.has_troops


def is_man_like(said: Statement, opener: Statement) -> bool:
    """As is the second man in "Rupert: 3 cavalry, Wilmot: 2 cavalry"."""
    if said.label != Label.WORDS or said.officer or not said.has_troops:
        return False
    if not _is_man_with_troops(opener) or is_set_under(said, opener):
        return False
    words = [term for term in name_terms(said) if term.key not in PARTICLES]
    return bool(words) and all(map(_may_be_surname, words))


def _may_be_surname(term: Term) -> bool:
    return term.role == Role.UNKNOWN and not term.is_possessive


def is_labelled_alike(said: Statement, opener: Statement) -> bool:
    """For a label with its troops on the same line, after another such."""
    if are_lettered(said, opener):
        return True
    if _is_owned(said):
        return _is_owned(opener)
    return opener.label != Label.NONE and len(said.troops) > 1


def _is_owned(said: Statement) -> bool:
    return any(term.is_possessive for term in name_terms(said))
