"""What each number in a line is for, by the words beside it."""

from .tables import NUMBERS, PLACES, ROLES, ROMAN, Role
from .words import Term

_NOTHING = Term(Role.MARK, "", "", 0, 0)
_RATINGS = range(4, 13)
_MOST_BATTALIAS = 12
_TROOPS = (Role.UNIT, Role.OPTION)
_RATING_WORDS = ("command", "cmd", "c")
_LINKS = (":", "=", "-", "of", "(", ".")


def _own_role(term: Term) -> Role | None:
    """By the reader's tables, even where the list has the word too."""
    return ROLES.get(term.key)


class _Numbers:
    """Takes each number with the words that explain it, and leaves one term for them all."""

    def __init__(self, terms: list[Term]) -> None:
        self.ahead = terms[::-1]
        self.done: list[Term] = []

    def next(self, skip: int = 0) -> Term:
        return self.ahead[-1 - skip] if skip < len(self.ahead) else _NOTHING

    def last(self, skip: int = 0) -> Term:
        return self.done[-1 - skip] if skip < len(self.done) else _NOTHING

    def _take_label(self, role: Role, keys: tuple[str, ...] = ()) -> bool:
        """Takes a word before the number, as in "rating 8" and "points: 40"."""
        skip = 1 if self.last().key in _LINKS[:4] else 0
        label = self.last(skip)
        if label.role != role and label.key not in keys:
            return False
        del self.done[-1 - skip :]
        return True

    def _price(self) -> Role:
        if self.next().role == Role.POINTS:
            self.ahead.pop()
        role = Role.PRICE
        if self.next().role == Role.EACH:
            self.ahead.pop()
            role = Role.PRICE_EACH
        if self.last().key in ("@", "="):
            sign = self.done.pop()
            role = Role.PRICE_EACH if sign.key == "@" else role
        return role

    def _by_word_after(self, number: Term) -> Role | None:
        after = self.next()
        if after.role == Role.POINTS:
            return self._price()
        if after.role == Role.MODELS:
            return Role.FIGURES
        if number.role == Role.NUMBER and after.role == Role.EACH:
            return self._price()
        if after.role == Role.RATED and self.next(1).role != Role.NUMBER:
            return self._take_rating_word(number)
        return None

    def _take_rating_word(self, number: Term) -> Role | None:
        if number.number not in _RATINGS or self.last().role == Role.GROUP:
            return None
        self.ahead.pop()
        return Role.RATING

    def _by_word_before(self, number: Term) -> Role | None:
        # "Command 8" is a rating, but "Command 2" is the second command.
        words = _RATING_WORDS if number.number > 5 and not self._troops_follow() else ()
        if number.number in _RATINGS and self._take_label(Role.RATED, words):
            return Role.RATING
        if self.last().key in ("@", "=") and not self._troops_follow():
            return self._price()
        if self._take_label(Role.POINTS):
            return self._price()
        if self.last().key == "cmd":
            self.done[-1] = self.last()._replace(role=Role.GROUP, key="command")
        is_place = _own_role(self.last()) == Role.GROUP and self.last().role != Role.UNIT
        is_place = is_place or (self.last().key == "battalion" and len(self.done) == 1)
        if is_place and number.number <= _MOST_BATTALIAS and not self._troops_follow():
            return Role.ORDINAL
        return None

    def _troops_follow(self) -> bool:
        return self.next().role in (*_TROOPS, Role.TIMES, Role.UNITS)

    def _by_times(self, number: Term) -> Role | None:
        if self.last().role == Role.TIMES:
            self.done.pop()
            return Role.COUNT
        if self.next().role == Role.TIMES and not self._is_price_before_count(number):
            self.ahead.pop()
            return Role.COUNT
        return None

    def _is_price_before_count(self, number: Term) -> bool:
        """As in "musketeers 27 x 2", but not "2 x 16 musketeers"."""
        other = self.next(1)
        return other.role == Role.NUMBER and other.number < number.number

    def _numbers_a_label(self, number: Term) -> bool:
        """As in "Regiment 2: pike", which is not two units of pike."""
        is_second = len(self.done) == 1 and self.last().role in (Role.UNITS, Role.UNKNOWN, Role.ARM)
        is_label = self.next().key in (":", "-")
        return is_second and is_label and number.number <= _MOST_BATTALIAS

    def _role_of(self, number: Term) -> Role:
        if self._numbers_a_label(number):
            return Role.ORDINAL
        role = self._by_word_after(number) or self._by_word_before(number)
        return role or self._by_times(number) or number.role

    def _settle(self, term: Term) -> Term:
        if term.role == Role.COUNT:
            term = term._replace(number=NUMBERS[term.key])
        elif term.role == Role.ORDINAL:
            return term._replace(number=term.number or PLACES[term.key])
        elif self.last().role == Role.GROUP and term.key in ROMAN:
            return term._replace(role=Role.ORDINAL, number=ROMAN[term.key])
        elif term.role != Role.NUMBER:
            return term
        role = self._role_of(term)
        if role == Role.FIGURES:
            return term._replace(role=role, key=self.ahead.pop().key)
        return term._replace(role=role)

    def terms(self) -> list[Term]:
        while self.ahead:
            term = self._settle(self.ahead.pop())
            self.done.append(term)
        return self.done


def with_numbers(terms: list[Term]) -> list[Term]:
    return _Numbers(terms).terms()
