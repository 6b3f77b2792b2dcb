"""Sentences that give the limit, the total or a battalia's subtotal."""

from ..sentences.statements import Label, Statement
from ..words.past import is_past
from ..words.tables import SUBTOTAL, Role, keys
from ..words.words import Term
from .draft import Draft

LEAST_GAME = 200  # points
_LEAST_TOTAL = 100
_MOST_POINTS = 20_000
_PARTS_OF_A_PHONE_NUMBER = 3
_STEP = 25  # limits are multiples of this, and totals seldom are
_STEP_IN_A_TITLE = 20
_BARE_STEP = 50
_YEARS = frozenset((*range(1501, 1751), *range(2001, 2100)))
_PRICES = (Role.PRICE, Role.PRICE_EACH)
_SUMS = (Role.NUMBER, Role.PRICE)
_COUNTED = (Role.UNKNOWN, Role.UNIT, Role.OPTION, Role.ARM, Role.ARMY)
_OUT_OF = ("/", "of", "outof")
_IDLE = keys("the a my an possible allowed agreed")
_LEFT_OVER = keys("spare left over under short unspent remaining")
_OPPONENTS = keys("opponent opponents enemy opposition oppo foe")
_SHARED = keys("i im we both each side agreed game playing want suggested asked said says")
_WORDS_TO_LEFT_OVER = 2
_WORDS_TO_NOUN = 2
_DAYS = keys("today tonight tomorrow yesterday friday saturday sunday")
_WORDS_TO_LIMIT = 2


def is_round(points: int, role: Role = Role.NUMBER) -> bool:
    """As a limit is. A number that is not said to be points must be rounder, and no year."""
    if points < _LEAST_TOTAL:
        return False
    if role in _PRICES:
        return points % _STEP == 0
    return points % _BARE_STEP == 0 and points not in _YEARS


def _is_year(term: Term) -> bool:
    return term.role == Role.NUMBER and term.number in _YEARS


def _is_left_over(said: Statement, place: int) -> bool:
    """As in "25 points to spare", but not "600 points under Hopton"."""
    after = said.terms[place + 1 : place + 1 + _WORDS_TO_LEFT_OVER]
    return said.terms[place].number < LEAST_GAME and any(term.key in _LEFT_OVER for term in after)


def _is_the_opponents(said: Statement, place: int) -> bool:
    """As in "My opponent is bringing 500 points", but not "My opponent and I agreed on 500"."""
    before = [term.key for term in said.terms[:place]]
    if _OPPONENTS.isdisjoint(before) or said.has(Role.LIMIT):
        return False
    if any(term.role == Role.MARK for term in said.terms[max(place - 1, 0) : place]):
        return False
    return _SHARED.isdisjoint(term.key for term in said.terms)


def gives_opponents_points(said: Statement) -> bool:
    """As "The enemy has 750 pts" does, unlike the heading "Facing the enemy left (250 pts)"."""
    if said.label != Label.WORDS or said.officer or said.has_troops:
        return False
    subject = next((term.key for term in said.words if term.key not in _IDLE), "")
    return subject in _OPPONENTS and (said.subtotal or 0) >= LEAST_GAME


def _is_phone_number(said: Statement) -> bool:
    numbers = [term for term in said.terms if term.role == Role.NUMBER]
    if said.has(Role.TOTAL, Role.LIMIT):
        return False
    if not said.words and len(numbers) >= _PARTS_OF_A_PHONE_NUMBER:
        return True
    has_code = not said.words and numbers[0].text.startswith("0")
    return has_code or any(term.number > _MOST_POINTS for term in numbers)


def _is_headcount(number: Term, said: Statement) -> bool:
    """As in "Some 3,000 Swiss died there", but not "We agreed 500 yesterday"."""
    if said.has(Role.CHAT) or not any(map(is_past, said.words)):
        return False
    following = [term for term in said.terms if term.start >= number.end][:_WORDS_TO_NOUN]
    return any(term.role in _COUNTED and term.key not in _DAYS for term in following)


def _is_like_limit(number: Term, said: Statement) -> bool:
    role = Role.PRICE if said.has(Role.ARMY) else number.role
    return is_round(number.number, role) and not _is_headcount(number, said)


def _may_be_points(term: Term, said: Statement) -> bool:
    if term.role in _PRICES:
        return True
    if term.role != Role.NUMBER or _is_phone_number(said):
        return False
    if _is_year(term) and said.has(Role.ARMY, Role.PRICE):
        return False
    if said.has(Role.TOTAL, Role.LIMIT, Role.POINTS) or not said.words:
        return True
    return _is_like_limit(term, said)


def amounts_in(said: Statement) -> list[Term]:
    """The numbers that may be points."""
    return [
        term
        for place, term in enumerate(said.terms)
        if term.number >= _STEP
        and _may_be_points(term, said)
        and not _is_left_over(said, place)
        and not _is_the_opponents(said, place)
    ]


def _are_spent_and_limit(spent: Term, limit: Term, said: Statement) -> bool:
    if spent.role not in _SUMS or limit.role not in _SUMS or spent.number < _STEP:
        return False
    if said.has(Role.TOTAL):
        return True
    is_date = _is_year(spent) or _is_year(limit)
    return not is_date and (said.has(Role.PRICE) or is_round(limit.number))


def _out_of(said: Statement) -> tuple[int, int] | None:
    """As in "417/500" and "417 of 500 points"."""
    terms = [term for term in said.terms if term.key not in _IDLE]
    for spent, link, limit in zip(terms, terms[1:], terms[2:], strict=False):
        if link.key in _OUT_OF and _are_spent_and_limit(spent, limit, said):
            return spent.number, limit.number
    return None


def set_limit(draft: Draft, said: Statement, points: int, is_sure: bool = False) -> None:
    if points and (draft.limit is None or is_sure):
        draft.limit = points
        draft.mean(said, f"Limit: {points:,} points")


def _is_subtotal(said: Statement, troops_follow: bool) -> bool:
    is_named = any(term.key in SUBTOTAL for term in said.terms)
    return troops_follow or is_named or (said.has(Role.GROUP, Role.ARM) and not said.is_chat)


def _read_above_troops(draft: Draft, said: Statement, points: int) -> None:
    if points < _LEAST_TOTAL:
        return
    step = _STEP_IN_A_TITLE if said.has(Role.ARMY) and points % _STEP else _STEP
    if said.has(Role.TOTAL) or points % step:
        draft.total(said, points)
    else:
        set_limit(draft, said, points)


def _read_stray_price(draft: Draft, said: Statement, points: int) -> None:
    if points % _STEP and not said.is_chat:
        draft.total(said, points)
    elif points >= LEAST_GAME and is_round(points, Role.PRICE):
        set_limit(draft, said, points)


def _read_below_troops(draft: Draft, said: Statement, amount: Term, troops_follow: bool) -> None:
    points = amount.number
    is_total = said.has(Role.TOTAL) or not said.words
    if is_total and _is_subtotal(said, troops_follow):
        draft.groups[-1].subtotals.append((said.line.number, points))
        draft.mean(said, f"Subtotal: {points:,} points")
    elif is_total:
        draft.total(said, points)
    elif amount.role == Role.PRICE:
        _read_stray_price(draft, said, points)


def read_limit(draft: Draft, said: Statement) -> None:
    for amount in amounts_in(said):
        if is_round(amount.number):
            set_limit(draft, said, amount.number)


def _distance(amount: Term, word: Term) -> int:
    return max(amount.start - word.end, word.start - amount.end)


def _read_named_limit(draft: Draft, said: Statement, amounts: list[Term]) -> list[Term]:
    """Takes the figure beside "limit" or "max", and returns the others."""
    word = next((term for term in said.terms if term.role == Role.LIMIT), None)
    if word is None:
        return amounts
    limit = min(amounts, key=lambda term: (term.number % _STEP != 0, _distance(term, word)))
    is_beside = abs(said.terms.index(limit) - said.terms.index(word)) <= _WORDS_TO_LIMIT
    is_likely = limit.number >= _LEAST_TOTAL and (is_beside or limit.number % _STEP == 0)
    if is_likely or said.terms[0] is word:
        set_limit(draft, said, limit.number, is_sure=True)
    return [amount for amount in amounts if amount is not limit]


def _in_order(said: Statement, amounts: list[Term]) -> list[Term]:
    """A total is an addition's last figure, or else the first. A limit is the highest."""
    if not said.has(Role.TOTAL):
        return sorted(amounts, key=lambda amount: -amount.number)
    return amounts[-1:] if "+" in said.line.text else amounts[:1]


def read_sums(draft: Draft, said: Statement, troops_follow: bool) -> None:
    if not said.has(Role.NUMBER, *_PRICES):
        return
    if pair := _out_of(said):
        spent, limit = pair
        draft.total(said, spent)
        set_limit(draft, said, limit, is_sure=True)
        return
    amounts = amounts_in(said)
    if not amounts:
        return
    for amount in _in_order(said, _read_named_limit(draft, said, amounts)):
        if draft.groups and not draft.groups[-1].is_empty:
            _read_below_troops(draft, said, amount, troops_follow)
        else:
            _read_above_troops(draft, said, amount.number)
