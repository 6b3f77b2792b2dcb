"""An item's numbers as its count, its figures and its prices."""

import re
from typing import NamedTuple

from ...model.arms import Arm
from ...model.force_size import MOST_ALIKE
from ...model.units import Unit
from ..words.phrases import COUNTS
from ..words.tables import ROLES, Role, key_of, keys
from ..words.words import Term
from .doubts import DoubtError
from .figures import figures_or_units, is_usual_strength, sized
from .items import NUMERIC, Item, Source, has_key

# From these up, a number may be of figures: at all, when it is bare, and when it has an x.
_FEWEST_FIGURES = 6
_MANY_BARE = 8
_MANY_TIMES = 12
_FAR_BELOW_PRICE = 0.6
_PARTING_MARKS = ("-", "–", ":", "|", ")", "]")
_ADDED = re.compile(r"(?:\+|\d\d ?(?:pts?|points)? ?\+ )$", re.IGNORECASE)
_SEVERAL = keys("several few many lots loads both")


class Tally(NamedTuple):
    unit: Unit  # with any option for its size
    number: int
    is_counted: bool
    prices: tuple[int, ...]
    price_each: int | None


class _Tallier:
    def __init__(self, item: Item, unit: Unit, source: Source) -> None:
        self.item = item
        self.unit = unit
        self.source = source
        self.name_start = min(word.start for word in item.words)
        self.counts: list[Term] = []
        self.figures: list[Term] = []
        self.prices: list[Term] = []
        self.price_each: int | None = None

    # What each number is

    def sort(self, numbers: list[Term]) -> None:
        self.counts = [term for term in numbers if self._is_firm_count(term)]
        others = [term for term in numbers if term not in self.counts]
        leading = self._last_before_name(others)
        for term in others:
            if term is leading:
                self._sort_leading(term)
            else:
                self._sort_other(term)

    def _last_before_name(self, numbers: list[Term]) -> Term | None:
        for term in reversed(numbers):
            if term.role == Role.NUMBER and term.start < self.name_start:
                return term
        return None

    def _sort_other(self, number: Term) -> None:
        if number.role == Role.FIGURES:
            self.figures.append(number)
        elif number.role == Role.PRICE_EACH:
            self._sort_each(number)
        elif number.role == Role.NUMBER and self._is_trailing_count(number):
            self.counts.append(number)
        elif number.role == Role.NUMBER and self._is_strength(number):
            self.figures.append(number)
        else:
            self.prices.append(number)

    def _is_strength(self, number: Term) -> bool:
        """As in "3 x cavalry (12)": the usual figures, and far from the price."""
        if not self.counts or self._is_extra(number):
            return False
        if number.number > self.unit.points * _FAR_BELOW_PRICE or number.number < _FEWEST_FIGURES:
            return False
        return is_usual_strength(number.number, self.unit, self.source)

    def _sort_each(self, number: Term) -> None:
        if not self._is_extra(number):
            self.price_each = self.price_each or number.number
        elif self.price_each:
            self.price_each += number.number

    def _word_after(self, number: Term) -> Term:
        return next((term for term in self.item.terms if term.start > number.start), number)

    def _says_units(self, number: Term) -> bool:
        """As in "24 units", but not "24 block" or "the 24 Regiment"."""
        word = self._word_after(number)
        if ROLES.get(word.key) != Role.UNITS:
            return False
        return word.is_plural or number.number < _MANY_BARE

    def _is_firm_count(self, number: Term) -> bool:
        if number.role != Role.NUMBER:
            return number.role == Role.COUNT
        return self._says_units(number)

    def _sort_leading(self, number: Term) -> None:
        """The bare number just before the unit's name."""
        between = self.source.text[number.end : self.name_start].strip()
        is_apart = between.startswith(_PARTING_MARKS) and number.number >= _MANY_TIMES
        if self._has_other_count(number) and (between or number.number >= _FEWEST_FIGURES):
            is_price = bool(between) or number.number == self.unit.points
            (self.prices if is_price else self.figures).append(number)
        elif is_apart:
            self.prices.append(number)
        elif number.number == self.unit.points >= _MANY_BARE:
            self.source.notes.append(f"{number.number} is taken as the price of one unit.")
            self.prices.append(number)
        else:
            self.counts.append(number)

    def _has_other_count(self, number: Term) -> bool:
        """As in "2 units of 16 musketeers", "a block of 24 pike" and "24 pike in one block"."""
        if self.counts:
            return True
        if number.number < _FEWEST_FIGURES:
            return False
        units = [term for term in self.item.having(Role.UNITS) if not term.is_plural]
        return any(term.start < number.start for term in units) or (
            bool(units) and bool(self.item.having(Role.ARTICLE))
        )

    def _is_trailing_count(self, number: Term) -> bool:
        """As in "Pikemen (2)", but not "Pikemen (34)" or "large (+6)"."""
        if self.counts or number.start < self.name_start or self._is_extra(number):
            return False
        return number.number < min(_MANY_TIMES, self.unit.points or _MANY_TIMES)

    def _is_extra(self, number: Term) -> bool:
        """As in "large (+6)" and "35 + 4"."""
        return bool(_ADDED.search(self.source.text, 0, number.start))

    # The count

    def count(self) -> int:
        if not self.counts:
            return 1
        count = self.counts[0]
        if not all(self._repeats(other, count) for other in self.counts[1:]):
            raise DoubtError(f"It gives {self.unit.name} more than one count.")
        if not 1 <= count.number <= MOST_ALIKE:
            raise DoubtError(f"The count is {count.number}, and must be 1 to {MOST_ALIKE}.")
        if count.number >= _FEWEST_FIGURES and not self._is_of_units(count):
            self._question(count)
        return count.number

    def _repeats(self, other: Term, count: Term) -> bool:
        """As in "2 pike (2 units)". But "2 pike x2" may be four."""
        if other.number != count.number:
            return False
        is_spelt = not (other.text.isdigit() and count.text.isdigit())
        return is_spelt or other.number == 1 or self._says_units(other) or self._says_units(count)

    def _is_of_units(self, count: Term) -> bool:
        if any(map(self._says_units, self.counts)):
            return True
        if count.role == Role.NUMBER and count.number >= _MANY_TIMES:
            return False
        if self.figures:
            return True
        # A price for so many settles it, though a commander may add to or take from it.
        least = count.number * self.unit.points / 2
        return any(price.number >= least for price in self.prices)

    def _question(self, count: Term) -> None:
        """Asks about a number that is likely to be of figures, and notes one that might be."""
        number = count.number
        many = _MANY_BARE if count.role == Role.NUMBER else _MANY_TIMES
        if number >= many:
            raise figures_or_units(count, self.unit, self.source)
        is_odd = count.role == Role.NUMBER or number >= _MANY_BARE
        if is_odd and is_usual_strength(number, self.unit, self.source):
            self.source.notes.append(f"{number} is taken to count units, not figures.")

    def _question_extra(self, extra: Term) -> None:
        """As in "2 cavalry +1", where there is no option for it to be the price of."""
        if extra.role == Role.NUMBER and not self.unit.taken:
            raise DoubtError(f'"+{extra.text}" may be more units, or the price of an option.')

    def written_prices(self) -> tuple[int, ...]:
        if len(self.prices) == 1 and self._is_extra(self.prices[0]):
            self._question_extra(self.prices[0])
            return ()  # an option's, with none for the unit
        return tuple(price.number for price in self.prices)


def _ends_in_units(term: Term) -> bool:
    if term.role not in (Role.UNIT, Role.UNITS) or not term.is_plural:
        return False
    return ROLES.get(key_of(term.text.split()[-1])) == Role.UNITS


def _seems_several(item: Item, unit: Unit) -> bool:
    """As in "pike blocks" and "light guns". But "musketeers" may well be one unit."""
    if has_key(item.terms, _SEVERAL) or any(map(_ends_in_units, item.terms)):
        return True
    if unit.arm != Arm.ORDNANCE or unit.name.endswith("s"):
        return False
    is_one_battery = bool(item.having(Role.UNITS, Role.ARTICLE))
    return not is_one_battery and any(word.is_plural for word in item.having(Role.UNIT))


def _numbers_in(item: Item, source: Source) -> list[Term]:
    """But not that in "Pikemen #2", which only tells the unit from its fellows."""
    numbers = [term for term in item.terms if term.role in NUMERIC]
    return [term for term in numbers if not source.text.endswith("#", 0, term.start)]


def tally(item: Item, unit: Unit, source: Source) -> Tally:
    numbers = _numbers_in(item, source)
    if not numbers:
        if not item.parts and _seems_several(item, unit):
            source.notes.append(f"It gives no count, so is taken as one unit of {unit.name}.")
        return Tally(unit, 1, False, (), None)
    if len(numbers) == 1 and _is_plain_count(numbers[0], item):
        return Tally(unit, numbers[0].number, True, (), None)
    tallier = _Tallier(item, unit, source)
    tallier.sort(numbers)
    count = tallier.count()
    for figures in tallier.figures:
        unit = sized(unit, figures, count, source)
    prices = tallier.written_prices()
    return Tally(unit, count, bool(tallier.counts), prices, tallier.price_each)


def _is_plain_count(number: Term, item: Item) -> bool:
    """As in "2 pike", which most lines are, and which needs no weighing."""
    is_small = 1 <= number.number < _FEWEST_FIGURES
    return is_small and number.role in COUNTS and number is item.terms[0]
