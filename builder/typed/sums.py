"""Sentences that give the limit, the total or a battalia's subtotal."""

from .draft import Draft
from .statements import Statement
from .tables import SUBTOTAL, Role
from .words import Term

_ROUND = 25  # limits are multiples of this, and totals seldom are
_LEAST_LIMIT = 100
_YEARS = range(1550, 1751)


def _amounts(said: Statement) -> list[Term]:
    """The numbers that may be points."""
    is_announced = said.has(Role.TOTAL, Role.LIMIT, Role.POINTS) or not said.words
    amounts = []
    for term in said.terms:
        is_bare = term.role == Role.NUMBER and term.number >= _ROUND
        if term.role in (Role.PRICE, Role.PRICE_EACH) or (
            is_bare and (is_announced or _is_round(term.number))
        ):
            amounts.append(term)
    return amounts


def _is_round(number: int) -> bool:
    return number >= _LEAST_LIMIT and number % (2 * _ROUND) == 0 and number not in _YEARS


def _out_of(said: Statement) -> tuple[int, int] | None:
    """As in "417/500" and "417 of 500 points"."""
    terms = [term for term in said.terms if term.key not in ("the", "a", "my")]
    for first, link, second in zip(terms, terms[1:], terms[2:], strict=False):
        is_pair = {first.role, second.role} <= {Role.NUMBER, Role.PRICE}
        if is_pair and link.key in ("/", "of", "outof") and first.number >= _ROUND:
            is_told = said.has(Role.TOTAL, Role.PRICE)
            if is_told or _is_round(second.number):
                return first.number, second.number
    return None


def _set_limit(draft: Draft, said: Statement, points: int, is_sure: bool = False) -> None:
    if points and (draft.limit is None or is_sure):
        draft.limit = points
        draft.mean(said, f"Limit: {points:,} points")


def _is_subtotal(said: Statement, troops_follow: bool) -> bool:
    is_named = any(term.key in SUBTOTAL for term in said.terms)
    return troops_follow or is_named or (said.has(Role.GROUP, Role.ARM) and not said.is_chat)


def _read_amount(draft: Draft, said: Statement, amount: Term, troops_follow: bool) -> None:
    points = amount.number
    is_total = said.has(Role.TOTAL) or not said.words
    if draft.groups and not draft.groups[-1].is_empty:
        if is_total and _is_subtotal(said, troops_follow):
            draft.groups[-1].subtotals.append((said.line.number, points))
            draft.mean(said, f"Subtotal: {points:,} points")
        elif is_total or (amount.role == Role.PRICE and not said.is_chat and points % _ROUND):
            draft.total(said, points)
        elif amount.role == Role.PRICE and _is_round(points):
            _set_limit(draft, said, points)
    elif said.has(Role.TOTAL) or points % _ROUND:
        if points >= _LEAST_LIMIT:
            draft.total(said, points)
    else:
        _set_limit(draft, said, points)


def read_limit(draft: Draft, said: Statement) -> None:
    for amount in _amounts(said):
        if _is_round(amount.number):
            _set_limit(draft, said, amount.number)


def read_sums(draft: Draft, said: Statement, troops_follow: bool) -> None:
    if pair := _out_of(said):
        draft.total(said, pair[0])
        _set_limit(draft, said, pair[1], is_sure=True)
        return
    amounts = _amounts(said)
    limit_word = next((term for term in said.terms if term.role == Role.LIMIT), None)
    if limit_word and amounts:
        limit = min(amounts, key=lambda term: abs(term.start - limit_word.end))
        if limit.number % _ROUND == 0 or said.terms[0] is limit_word:
            _set_limit(draft, said, limit.number, is_sure=True)
        amounts.remove(limit)
    if said.has(Role.TOTAL) and amounts:
        amounts = amounts[-1:] if "+" in said.line.text else amounts[:1]
    for amount in amounts:
        _read_amount(draft, said, amount, troops_follow)
