"""Lines that give no troops but point to others, as does "Second battalia: the same again"."""

from itertools import islice
from typing import NamedTuple

from ..sentences.statements import Statement
from ..sizes import check_entries
from ..units.troops import DoubtError
from ..words.tables import Role, keys
from ..words.words import Term
from .draft import Draft, Group

_SAME = keys("same ditto identical likewise duplicate")
_OPENING = _SAME | {"as"}
_EARLIER = keys("above before previous last")
_IDLE_WORDS = _SAME | _EARLIER | keys("exactly one composition")
_IDLE_ROLES = (Role.FILLER, Role.JOIN, Role.MARK, Role.GROUP, Role.ORDINAL, Role.UNITS, Role.PRICE)
_MOST_WORDS = 12


class Repeat(NamedTuple):
    heading: str  # the words before it, if any
    place: int | None  # of the battalia that it points to; by default, the one above
    is_plain: bool  # it says nothing more, such as "but with dragoons"


def _starts_repeat(terms: list[Term]) -> bool:
    """As do "same", "as above" and "as the first"."""
    first, *rest = terms
    if first.key in _SAME:
        return True
    if first.key != "as":
        return False
    target = next((term for term in rest if term.key != "the"), first)
    return target.key in _EARLIER or target.role == Role.ORDINAL


def _is_idle(term: Term) -> bool:
    return term.key in _IDLE_WORDS or term.role in _IDLE_ROLES


def repeat_in(said: Statement) -> Repeat | None:
    if said.troops or len(said.words) > _MOST_WORDS:
        return None
    terms = said.terms
    for position, term in enumerate(terms):
        if term.key in _OPENING and _starts_repeat(terms[position:]):
            tail = terms[position:]
            place = next((word.number for word in tail if word.role == Role.ORDINAL), None)
            heading = said.line.text[terms[0].start : term.start]
            return Repeat(heading, place, all(map(_is_idle, tail)))
    return None


def _original(repeat: Repeat, draft: Draft) -> Group | None:
    groups = draft.groups if repeat.place else reversed(draft.groups)
    filled = (group for group in groups if not group.is_empty)
    before = repeat.place - 1 if repeat.place else 0
    original = next(islice(filled, before, None), None)
    return None if original is None or original.has_doubt else original


def read_repeat(said: Statement, repeat: Repeat, draft: Draft, word: str) -> None:
    """Fills the open battalia with the troops that are pointed to, if that is clear."""
    group = draft.groups[-1]
    original = _original(repeat, draft) if repeat.is_plain and group.is_empty else None
    if original is None:
        group.has_doubt = True
        draft.doubt(said, DoubtError("It is not clear which units it repeats."))
        return
    draft.repeated += len(original.troops)
    check_entries(draft.repeated)
    for troops in original.troops:
        entry = troops.entry._replace(name=None, colours=None, line=said.line.number)
        group.troops.append(troops._replace(entry=entry, prices=(), price_each=None))
        draft.mean(said, f"{entry.number} x {troops.unit.label}")
    draft.note(said, f"It is taken to repeat the {word} of line {original.opener.line.number}.")
