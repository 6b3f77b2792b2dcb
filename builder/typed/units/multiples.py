"""A count that is for several kinds of unit at once, as in "2 x (1 pike, 2 shot)"."""

import re
from typing import NamedTuple

from ..words.phrases import COUNTS, Clause
from ..words.tables import FOOT, ROLES, WITH, Role, keys
from ..words.words import Term
from .doubts import DoubtError
from .items import Item, Source

_EACH_WITH = keys("each-with")
_ON_EACH_SIDE = re.compile(r" (?:on|to|at) (?:each|either) (?:side|flank|wing|end)", re.I)
SIDES = 2
_IDLE = frozenset((Role.FILLER, Role.EACH))
_OPENING = WITH | {"(", ":", "-", ""}
_MOST_IN_A_REGIMENT = 5
_OF_EACH = ["of", "each"]
_SEVERAL = 2


class Multiple(NamedTuple):
    times: int
    clauses: list[Clause]


def _are_regiments(terms: list[Term]) -> bool:
    """As are "units" and "regiments of foot"."""
    own_roles = {ROLES.get(term.key) for term in terms if term.role not in _IDLE}
    return Role.UNITS in own_roles and own_roles <= {Role.ARM, Role.UNITS}


def _bare_count(clause: Clause) -> int | None:
    """That of such as "x2" or "two regiments of foot", which names no one unit."""
    first, *others = clause.terms
    if not others:
        return first.number if first.role == Role.COUNT else None
    if not _are_regiments(others):
        return None
    if first.role == Role.ARTICLE:
        return 1
    return first.number if first.role in COUNTS else None


def _says_each(clauses: list[Clause]) -> bool:
    return any(clause.link in _EACH_WITH or clause.has(Role.EACH) for clause in clauses)


def _are_bracketed_kinds(clauses: list[Clause]) -> bool:
    kinds = [clause for clause in clauses if clause.has(Role.UNIT)]
    return len(kinds) >= _SEVERAL and all(clause.in_brackets for clause in kinds)


def _say_what_is_in(clauses: list[Clause]) -> bool:
    """As does "with 1 pike and 2 shot"."""
    is_opened = clauses[0].link in _OPENING or clauses[0].has(Role.EACH)
    return is_opened and sum(clause.counts_units for clause in clauses) >= _SEVERAL


def _names_own_unit(head: Clause) -> bool:
    """As in "a regiment of horse with 2 dragoons and a saker"."""
    return head.has(Role.UNIT) and not any(term.key in FOOT for term in head.terms)


def _leading(clauses: list[Clause]) -> Multiple | None:
    """As in "2 regiments, each with 1 pike and 2 shot"."""
    head, *rest = clauses
    times = _bare_count(head)
    if not times:
        return None
    if head.terms[-1].role == Role.COUNT:
        return Multiple(times, rest) if _are_bracketed_kinds(rest) else None
    if not _say_what_is_in(rest):
        return None
    if _says_each(clauses) or head.terms[-1].key == "of":
        return Multiple(times, rest)
    if _names_own_unit(head):
        return None
    if times == 1:
        return Multiple(times, rest)
    raise DoubtError(f'It does not say whether these are for "each" of the {times}, or for all.')


def _trailing(clauses: list[Clause]) -> Multiple | None:
    """As in "(1 pike, 2 shot) x2"."""
    *rest, last = clauses
    if last.in_brackets or last.roles != {Role.COUNT} or not _are_bracketed_kinds(rest):
        return None
    return Multiple(last.terms[0].number, rest)


def _counts_units(term: Term) -> bool:
    """As the 24 in "1 block of 24 pikemen" does not."""
    return term.role in (*COUNTS, Role.ARTICLE) and term.number <= _MOST_IN_A_REGIMENT


def _parted_after_of(clauses: list[Clause]) -> list[Clause]:
    """Parts "2 regiments of 1 pike" in two."""
    first = clauses[0]
    terms = first.terms
    for place in range(_SEVERAL, len(terms) - 1):
        if terms[place - 1].key == "of" and _counts_units(terms[place]):
            halves = (terms[:place], terms[place:])
            parted = [
                Clause("", first.in_brackets, half, {term.role for term in half}) for half in halves
            ]
            return parted + clauses[1:]
    return clauses


def multiple_in(clauses: list[Clause]) -> Multiple:
    """The clauses less any such count."""
    once = Multiple(1, clauses)
    if len(clauses) < _SEVERAL:
        return once
    return _leading(_parted_after_of(clauses)) or _trailing(clauses) or once


def _share_last_count(items: list[Item]) -> None:
    """Gives the earlier items the count in "cavalry and dragoons, 2 of each"."""
    count, *ending = items[-1].terms[-len(_OF_EACH) - 1 :]
    if count.role not in COUNTS or [term.key for term in ending] != _OF_EACH:
        return
    for item in reversed(items[:-1]):
        if item.having(*COUNTS, Role.ARTICLE):
            return
        item.terms.insert(0, count._replace(role=Role.COUNT))


def share_count(items: list[Item]) -> None:
    """Gives the later items the count in "2 each of cavalry and dragoons"."""
    _share_last_count(items)
    opening = items[0].terms[:2]
    if [term.role for term in opening] != [Role.COUNT, Role.EACH]:
        return
    count = opening[0]
    for item in items[1:]:
        if item.having(*COUNTS, Role.ARTICLE):
            return
        item.terms.insert(0, count)


def is_on_each_side(item: Item, source: Source) -> bool:
    """As in "a pike block with a sleeve of shot on each side", which has two sleeves."""
    if not item.words or item.link not in WITH:
        return False
    return bool(_ON_EACH_SIDE.match(source.text, max(word.end for word in item.words)))


def is_for_each(item: Item) -> bool:
    """As are the shot in "2 pike, each with 2 shot"."""
    return item.link in _EACH_WITH or (item.link in WITH and bool(item.having(Role.EACH)))
