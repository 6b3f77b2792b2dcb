"""Sentences whose place in the list tells whether they are only talk."""

from itertools import pairwise, takewhile

from ..sentences.followups import takes_back
from ..sentences.history import opens_with_count
from ..sentences.officers import officer_in
from ..sentences.statement import Label, Statement
from ..units.troops import DoubtError
from ..words.phrases import TROOPS, Clause
from ..words.tables import Role, keys
from ..words.verbs import is_place
from ..words.vocabulary import Vocabulary
from ..words.words import Term
from .neighbours import follows_gap, is_set_under

_OF_AN_ENTRY = TROOPS | {Role.FILLER, Role.ARTICLE, Role.UNITS, Role.JOIN}
_FURTHER = keys("other more extra last remaining")
_LEAVING_OUT = keys("no not without drop dropped dropping remove removed")


def _only_leaves_out(said: Statement) -> bool:
    """As "No guns this time" and "I dropped the dragoons" do."""
    if said.line.is_row or said.has(Role.COUNT, Role.NUMBER, Role.OPTION):
        return False
    changes, units = said.having(Role.CHANGE), said.having(Role.UNIT)
    if not (changes and units) or changes[0].start > units[0].start:
        return False
    return all(term.key in _LEAVING_OUT for term in changes)


def _only_recalls(said: Statement) -> bool:
    """As "So that is 2 pike in all" and "My 2 pike blocks are not painted" do."""
    if said.label != Label.NONE or said.officer or said.line.is_row or said.line.is_bulleted:
        return False
    opening = list(takewhile(lambda term: term.role != Role.UNIT, said.terms))
    if len(opening) in (0, len(said.terms)):
        return False
    return _sums_up(opening) or _describes(said)


def _sums_up(opening: list[Term]) -> bool:
    words = [term.text.lower() for term in opening]
    if words[0] == "so" and "that" in words:
        return True
    return any(term.role == Role.TOTAL for term in opening)


def _describes(said: Statement) -> bool:
    if not said.doubt or said.terms[0].key not in ("the", "my") or said.has(Role.OPTION):
        return False
    if any(term.key != "not" for term in said.having(Role.CHANGE)):
        return False
    is_placed = any(term.role == Role.GROUP or term.key in _FURTHER for term in said.words)
    return not is_placed and any(term.key in ("is", "are") for term in said.words)


def _units_named(said: Statement, vocabulary: Vocabulary) -> set[str]:
    return {unit.id for term in said.words for unit in vocabulary.units.get(term.key, ())}


def _pass_over_recaps(statements: list[Statement], vocabulary: Vocabulary) -> None:
    """To speak again of what is listed above adds nothing."""
    above: set[str] = set()
    for said in statements:
        if said.is_chat or not said.has_troops:
            continue
        if said.has(Role.FILLER, Role.TOTAL) and _only_recalls(said):
            said.is_chat = _units_named(said, vocabulary) <= above
        above.update(troops.unit.id for troops in said.troops)


def _fielded(statements: list[Statement]) -> set[str]:
    listed = (said for said in statements if not said.is_chat)
    return {troops.unit.id for said in listed for troops in said.troops}


def _pass_over_omissions(statements: list[Statement], vocabulary: Vocabulary) -> None:
    """To leave out what no other sentence fields changes nothing."""
    omissions = [said for said in statements if said.doubt and _only_leaves_out(said)]
    if not omissions:
        return
    fielded = _fielded(statements)
    for said in omissions:
        if _units_named(said, vocabulary).isdisjoint(fielded):
            said.is_chat = True


def _opens_as_entry(said: Statement) -> bool:
    """As "more pikemen, not sure which" does, with no gap above it."""
    if not said.is_first or said.line.follows_gap or said.terms[0].key == "the":
        return False
    roles = {term.role for term in takewhile(lambda term: term.role != Role.MARK, said.terms)}
    return Role.UNIT in roles and roles <= _OF_AN_ENTRY


def _parts_troops(above: Statement, said: Statement, below: Statement) -> bool:
    """Whether it opens a paragraph, between troops above and troops with no heading."""
    if not (said.is_first and said.line.follows_gap and above.has_troops):
        return False
    if below.label != Label.NONE or below.officer or below.is_chat or not below.troops:
        return False
    return said.terms[-1].key == ":" or not (below.is_first and below.line.follows_gap)


def _make_heading(said: Statement, vocabulary: Vocabulary) -> None:
    """Of such as "Now we come to the horse, at last" and "Rupert gets all the fun"."""
    places = [term for term in said.words if is_place(term)]
    men = said.having(Role.PERSONA)
    if not (places or men):
        return
    said.is_chat, said.troops, said.doubt, said.subtotal = False, [], None, None
    said.label = Label.ARM
    said.name = " ".join(term.text for term in places) or None
    said.officer = None
    if men:
        man = Clause("", in_brackets=False, terms=men[:1], roles={Role.PERSONA})
        said.officer = officer_in([man], said.line.text, said.line.number, vocabulary)
    if said.terms[-1].key != ":":
        said.notes = ["It is taken as a heading for the troops below it."]


def _heads_wordily(said: Statement, below: Statement) -> bool:
    """As "battalia of the north, smith leads it in person" does, over its troops."""
    if said.has_troops or said.has(Role.CHAT) or below.is_chat or not below.troops:
        return False
    if said.label == Label.GROUP and follows_gap(said) and is_set_under(below, said):
        return True
    is_led = said.terms[0].role == Role.GROUP and said.officer is not None
    return is_led and below.label == Label.NONE


def _doubt_second_thoughts(statements: list[Statement]) -> None:
    for above, said in pairwise(statements):
        is_bare = not (said.has_troops or said.officer or said.label >= Label.ARM)
        if is_bare and above.troops and not said.is_labelled and takes_back(said):
            said.is_chat, said.label = False, Label.NONE
            said.doubt = DoubtError("It seems to change the troops before it.")


def _find_headings(statements: list[Statement], vocabulary: Vocabulary) -> None:
    for said, below in pairwise(statements):
        if said.is_chat and _heads_wordily(said, below):
            said.is_chat = False
    for above, said, below in zip(statements, statements[1:], statements[2:], strict=False):
        if said.is_chat and _parts_troops(above, said, below):
            _make_heading(said, vocabulary)


def _doubt_wordy_entries(statements: list[Statement]) -> None:
    """Straight under troops, a count of something strange is more troops, whatever follows."""
    for above, said in pairwise(statements):
        if not (said.is_chat and above.troops and said.is_first) or said.line.follows_gap:
            continue
        if opens_with_count(said):
            said.is_chat, said.label = False, Label.NONE
            said.doubt = said.doubt or DoubtError("It seems to count troops that the list lacks.")


def settle_talk(statements: list[Statement], vocabulary: Vocabulary) -> None:
    _find_headings(statements, vocabulary)
    for said in statements:
        if said.is_chat and said.has_troops and _opens_as_entry(said):
            said.is_chat = False
    _pass_over_omissions(statements, vocabulary)
    _pass_over_recaps(statements, vocabulary)
    _doubt_second_thoughts(statements)
    _doubt_wordy_entries(statements)
