"""A reply that quotes an earlier list."""

from itertools import filterfalse, pairwise

from ..sentences.statements import Label, Statement
from ..units.troops import DoubtError
from ..words.phrases import TROOPS
from ..words.tables import FOOT, HORSE, Role
from .draft import Draft
from .neighbours import has_count, is_troops

_ARMS = FOOT | HORSE


def _is_idle_number(said: Statement) -> bool:
    """A number in the organiser's quoted words is no part of the list."""
    return said.line.is_quoted and said.doubt is not None and not said.has(*TROOPS)


def _is_request(said: Statement) -> bool:
    """As the organiser's "Please list each battalia" is, which heads nothing."""
    return said.line.is_quoted and said.terms[0].key == "please" and not said.has(Role.PRICE)


def _is_of_old_list(said: Statement) -> bool:
    return said.line.is_quoted and not said.is_chat and not said.has(Role.ARMY)


def _entries(statements: list[Statement]) -> int:
    return sum(len(said.troops) for said in statements)


def _troops(statements: list[Statement], is_quoted: bool) -> list[Statement]:
    lines = (said for said in statements if said.line.is_quoted == is_quoted)
    return [said for said in lines if is_troops(said) and not _is_idle_number(said)]


def _replaced(statements: list[Statement]) -> list[Statement]:
    return [said for said in statements if not _is_of_old_list(said)]


def _amended(statements: list[Statement], draft: Draft) -> list[Statement]:
    for said in _troops(statements, is_quoted=False):
        draft.doubt(said, DoubtError("It may change the list that is quoted."))
    return [said for said in statements if said.line.is_quoted or not said.has_troops]


def _are_bullets(statements: list[Statement]) -> bool:
    """The marks quote nothing where every run of them is troops, right under a heading."""
    if any(said.has_troops != said.line.is_quoted for said in statements if not _heads(said)):
        return False
    return all(
        _heads(above) and not said.line.follows_gap
        for above, said in pairwise(statements)
        if said.line.is_quoted and not above.line.is_quoted
    )


def _heads(said: Statement) -> bool:
    """As does "Foot: Hampden", whose first word may yet be taken for a unit."""
    if said.line.is_quoted or has_count(said) or said.has(Role.CHANGE):
        return False
    return said.officer is not None or said.label != Label.NONE or said.terms[0].key in _ARMS


def without_old_list(statements: list[Statement], draft: Draft) -> list[Statement]:
    """A reply with a list of its own replaces the one that it quotes. A shorter one amends it."""
    if not any(said.line.is_quoted for said in statements):
        return statements
    statements = list(filterfalse(_is_request, statements))
    if _are_bullets(statements):
        return statements
    own, quoted = _troops(statements, is_quoted=False), _troops(statements, is_quoted=True)
    if _entries(own):
        statements = [said for said in statements if not _is_idle_number(said)]
    if not (quoted and own):
        return statements
    if 2 * _entries(own) <= _entries(quoted):
        return _amended(statements, draft)
    draft.note(quoted[0], "The quoted troops are passed over, since the reply has a list.")
    return _replaced(statements)
