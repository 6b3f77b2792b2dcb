"""Sentences whose place in the list tells whether they are only talk."""

from itertools import takewhile

from .officers import officer_in
from .phrases import TROOPS, Clause
from .statement import Label, Statement
from .tables import Role, keys
from .verbs import is_place
from .vocabulary import Vocabulary

_OF_AN_ENTRY = TROOPS | {Role.FILLER, Role.ARTICLE, Role.UNITS, Role.JOIN}
_LEAVING_OUT = keys("no not without drop dropped dropping remove removed")


def _only_leaves_out(said: Statement) -> bool:
    """As "No guns this time" and "I dropped the dragoons" do."""
    if said.line.is_row or said.has(Role.COUNT, Role.NUMBER, Role.OPTION):
        return False
    changes, units = said.having(Role.CHANGE), said.having(Role.UNIT)
    if not (changes and units) or changes[0].start > units[0].start:
        return False
    return all(term.key in _LEAVING_OUT for term in changes)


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
        named = {unit.id for term in said.words for unit in vocabulary.units.get(term.key, ())}
        if named.isdisjoint(fielded):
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


def settle_talk(statements: list[Statement], vocabulary: Vocabulary) -> None:
    for above, said, below in zip(statements, statements[1:], statements[2:], strict=False):
        if said.is_chat and _parts_troops(above, said, below):
            _make_heading(said, vocabulary)
    for said in statements:
        if said.is_chat and said.has_troops and _opens_as_entry(said):
            said.is_chat = False
    _pass_over_omissions(statements, vocabulary)
