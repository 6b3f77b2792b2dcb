"""A count that is for several kinds of unit at once, as in "2 x (1 pike, 2 shot)"."""

from typing import NamedTuple

from .doubts import DoubtError
from .items import Item
from .phrases import COUNTS, Clause
from .tables import ROLES, WITH, Role, keys

_EACH_WITH = keys("each-with")
_IDLE = frozenset((Role.FILLER, Role.EACH, Role.UNITS))
_SEVERAL = 2


class Multiple(NamedTuple):
    times: int
    clauses: list[Clause]


def _is_counted_troops(clause: Clause) -> bool:
    return clause.has(Role.UNIT) and clause.is_counted


def _bare_count(clause: Clause) -> int | None:
    """That of such as "x2" or "two regiments of foot", which names no one unit."""
    first, *others = clause.terms
    if first.role not in COUNTS:
        return None
    words = [term for term in others if term.role not in _IDLE]
    if any(ROLES.get(term.key) not in (Role.ARM, Role.UNITS) for term in words):
        return None
    is_of_regiments = any(ROLES.get(term.key) == Role.UNITS for term in others)
    if is_of_regiments or (first.role == Role.COUNT and not others):
        return first.number
    return None


def _says_each(clauses: list[Clause]) -> bool:
    return any(clause.link in _EACH_WITH or clause.has(Role.EACH) for clause in clauses)


def _are_bracketed_kinds(clauses: list[Clause]) -> bool:
    kinds = [clause for clause in clauses if clause.has(Role.UNIT)]
    return len(kinds) >= _SEVERAL and all(clause.in_brackets for clause in kinds)


def _leading(clauses: list[Clause]) -> Multiple | None:
    """As in "2 regiments, each with 1 pike and 2 shot"."""
    head, *rest = clauses
    times = _bare_count(head)
    if not times:
        return None
    if head.terms[-1].role == Role.COUNT:
        return Multiple(times, rest) if _are_bracketed_kinds(rest) else None
    counted = [clause for clause in rest if _is_counted_troops(clause)]
    is_opened = rest[0].link in ("(", ":", "-", "", *WITH) or rest[0].has(Role.EACH)
    if not is_opened or len(counted) < _SEVERAL:
        return None
    if times == 1 or _says_each(clauses) or head.terms[-1].key == "of":
        return Multiple(times, rest)
    if head.has(Role.UNIT):
        return None
    raise DoubtError(f'It does not say whether these are for "each" of the {times}, or for all.')


def _trailing(clauses: list[Clause]) -> Multiple | None:
    """As in "(1 pike, 2 shot) x2"."""
    *rest, last = clauses
    if last.in_brackets or last.roles != {Role.COUNT} or not _are_bracketed_kinds(rest):
        return None
    return Multiple(last.terms[0].number, rest)


def _parted_after_of(clauses: list[Clause]) -> list[Clause]:
    """Parts "2 regiments of 1 pike" in two."""
    first = clauses[0]
    terms = first.terms
    for place in range(_SEVERAL, len(terms) - 1):
        if terms[place - 1].key == "of" and terms[place].role in (*COUNTS, Role.ARTICLE):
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


def is_for_each(item: Item) -> bool:
    """As are the shot in "2 pike, each with 2 shot"."""
    return item.link in _EACH_WITH or (item.link in WITH and bool(item.having(Role.EACH)))
