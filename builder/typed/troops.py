"""Clauses about troops as entries, with every word accounted for."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ..model.force import Entry
from ..model.names import listed
from ..model.reading import Choice
from ..model.units import Unit
from ..muster.miniatures import usual_models
from .matches import BY_KIN, BY_OPTION, Match, candidates, matches
from .phrases import COUNTS, TROOPS, Clause
from .remarks import is_talk
from .tables import EVERY, PLAIN, REMARK, ROLES, SOME_OF, WITH, Role
from .vocabulary import Vocabulary
from .words import Term, unquoted

MOST_ALIKE = 200
# From these up, a number may be of figures: when it is bare, and when it has an x.
_MANY_BARE = 8
_MANY_TIMES = 12
_FEWEST_FIGURES = 6
_MOST_CHOICES = 8
_PIECES = ("stand", "base")

_NUMBERS = COUNTS | {Role.PRICE, Role.PRICE_EACH, Role.FIGURES}
_IDLE = frozenset((
    Role.FILLER, Role.ARTICLE, Role.UNITS, Role.CHAT, Role.POINTS, Role.EACH, Role.TOTAL,
    Role.MODELS, Role.QUOTED, Role.DETAIL, Role.BATTALIA_OPTION, Role.TIMES,
))  # fmt: skip


class DoubtError(Exception):
    """Why a sentence cannot be placed, and what it may mean."""

    def __init__(
        self,
        why: str,
        choices: tuple[Choice, ...] = (),
        around: tuple[str, str] | None = None,
    ) -> None:
        super().__init__(why)
        self.why = why
        self.choices = choices
        self.around = around


class Troops(NamedTuple):
    entry: Entry
    unit: Unit  # with its options
    prices: tuple[int, ...] = ()
    price_each: int | None = None
    battalia_options: tuple[str, ...] = ()
    is_counted: bool = False


@dataclass
class _Item:
    """The terms about one kind of unit."""

    terms: list[Term]
    name: str | None = None
    parts: list[list[Term]] = field(default_factory=list)  # as in "one of them large"

    def having(self, *roles: Role) -> list[Term]:
        return [term for term in self.terms if term.role in roles]


def _naming_terms(terms: list[Term]) -> list[Term]:
    return [term for term in terms if term.role not in _IDLE and term.role not in _NUMBERS]


def _keys(terms: list[Term]) -> tuple[str, ...]:
    return tuple(term.key for term in _naming_terms(terms))


def detail(terms: list[Term], label: str) -> str | None:
    for term in terms:
        if term.role == Role.DETAIL and term.text[1:].lower().startswith(label):
            return unquoted(term.text[1:-1].partition(":")[2].strip())
    return None


class TroopReader:
    def __init__(self, text: str, line: int, vocabulary: Vocabulary) -> None:
        self.text = text
        self.line = line
        self.vocabulary = vocabulary
        self.notes: list[str] = []  # what was assumed

    def _span(self, terms: list[Term]) -> str:
        return self.text[terms[0].start : terms[-1].end]

    def _is_martial(self, term: Term) -> bool:
        if term.role in (*TROOPS, Role.CHANGE):
            return True
        return term.key in self.vocabulary.martial or term.key in self.vocabulary.qualifiers

    def _fits(self, terms: list[Term]) -> tuple[Match, ...]:
        return matches(_keys(terms), self.vocabulary)

    def _without_remark(self, clause: Clause, item: _Item | None) -> list[Term]:
        """Less a tail such as "to guard the flank"."""
        terms = clause.terms
        is_after_count = item is not None and bool(item.having(*_NUMBERS))
        is_aside = clause.in_brackets or (is_after_count and not clause.is_counted)
        if item and is_aside and not clause.names_regiment and is_talk(terms, self.vocabulary):
            return []
        seen_troops = item is not None
        for at, term in enumerate(terms):
            if seen_troops and (term.key in REMARK or term.role == Role.CHAT):
                tail = terms[at:]
                if not any(self._is_martial(word) or word.role in _NUMBERS for word in tail):
                    return terms[:at]
            seen_troops = term.role in TROOPS or (seen_troops and not clause.has(*TROOPS))
        return terms

    def _is_name(self, clause: Clause, item: _Item) -> bool:
        """Whether the clause is what the player calls the unit before it."""
        if clause.is_counted or clause.link in ("and", "+", "plus", *WITH):
            return False
        if clause.names_regiment:
            return clause.link != "," or not clause.has(Role.UNIT)
        words = _naming_terms(clause.terms)
        if not clause.has(Role.UNKNOWN) or self._fits(item.terms + clause.terms):
            return False
        if clause.link == ":" and words[0].is_capitalised:
            return self._assumed_name(words) if any(map(self._is_martial, words)) else True
        if clause.link == "," or any(map(self._is_martial, words)):
            return False
        return self._assumed_name(words)

    def _assumed_name(self, words: list[Term]) -> bool:
        self.notes.append(f'"{self._span(words)}" is taken as a name or remark, not an option.')
        return True

    def _is_part(self, clause: Clause, item: _Item) -> bool:
        """Whether it counts some of the item's units, as in "3 cavalry (1 galloper)"."""
        words = _naming_terms(clause.terms)
        is_plain = any(term.key in PLAIN for term in clause.terms)
        if not clause.has(*COUNTS) or not clause.is_counted or not (words or is_plain):
            return False
        if not self._adds_options(words, item):
            return False
        if clause.in_brackets or any(term.key in SOME_OF for term in clause.terms):
            return True
        return not clause.has(Role.UNIT) and not any(word.is_plural for word in words)

    def _adds_options(self, words: list[Term], item: _Item) -> bool:
        return any(
            all(word.key in self.vocabulary.option_keys[match.unit.id] for word in words)
            for match in self._fits(item.terms)
        )

    def _continues(self, clause: Clause, terms: list[Term], item: _Item) -> bool:
        words = _naming_terms(terms)
        if not _naming_terms(item.terms) or not words:
            return True
        if clause.is_counted and words[0].start > terms[0].start:
            is_article = terms[0].role == Role.ARTICLE
            is_added = clause.link in WITH or not clause.has(Role.UNIT)
            return is_article and is_added and self._adds_options(words, item)
        if not clause.has(Role.UNIT):
            return True
        if clause.in_brackets or clause.link in ("-", ":", "as"):
            return clause.in_brackets or bool(self._fits(item.terms + terms))
        if clause.link in WITH and self._fits(item.terms + terms):
            return True
        return not clause.has(Role.COUNT) and self._adds_options(words, item)

    def _is_lone_count(self, clause: Clause, item: _Item) -> bool:
        """As in "2 pike and one with halberds", whose options are yet to come."""
        is_bare = clause.has(*COUNTS) and not _naming_terms(clause.terms) and clause.link != "+"
        is_small = all(term.number < _MANY_BARE for term in clause.terms)
        is_counted = any(term.number < _MANY_BARE for term in item.having(*COUNTS))
        return is_bare and is_small and is_counted and bool(_naming_terms(item.terms))

    def _place(self, clause: Clause, items: list[_Item]) -> None:
        item = items[-1] if items else None
        terms = self._without_remark(clause, item)
        if not terms:
            return
        if len(terms) < len(clause.terms):
            clause = Clause(clause.link, clause.in_brackets, terms, {term.role for term in terms})
        if item is None:
            items.append(self._new_item(terms))
        elif self._is_part(clause, item) or self._is_lone_count(clause, item):
            item.parts.append(list(terms))
        elif item.parts and clause.link in WITH and not clause.is_counted:
            item.parts[-1] += terms
        elif _naming_terms(item.terms) and self._is_name(clause, item):
            words = [term for term in terms if term.role not in (*_NUMBERS, Role.DETAIL)]
            item.name = self._span(words)
            item.terms += [term for term in terms if term not in words]
        elif self._continues(clause, terms, item):
            item.terms += terms
        else:
            items.append(self._new_item(terms))

    def _new_item(self, terms: list[Term]) -> _Item:
        """Less a name that stands among its words, as in "Byron's cavalry"."""
        for at, term in enumerate(terms):
            if term.is_possessive and term.role not in TROOPS:
                first = at
                while first and terms[first - 1].role in (Role.TITLE, Role.UNKNOWN):
                    first -= 1
                last = self._end_of_name(terms, at)
                return _Item(terms[:first] + terms[last + 1 :], self._span(terms[first : last + 1]))
        return _Item(list(terms))

    def _end_of_name(self, terms: list[Term], last: int) -> int:
        for term in terms[last + 1 :]:
            if term.role != Role.UNKNOWN or not term.is_capitalised or self._is_martial(term):
                break
            last += 1
        return last

    def _doubt(self, why: str, words: list[Term], units: list[Unit]) -> DoubtError:
        """With the line as it would be with each of the units in place of the words."""
        unit_words = [word for word in words if word.role != Role.OPTION] or words
        around = self.text[: unit_words[0].start], self.text[unit_words[-1].end :]
        if around[0].count("(") + around[1].count("(") < around[1].count(")"):
            around = around[0], around[1].replace(")", "", 1)
        choices = (Choice(unit.name, unit.name.join(around)) for unit in units[:_MOST_CHOICES])
        return DoubtError(why, tuple(choices), around)

    def _match(self, terms: list[Term]) -> Match:
        words = _naming_terms(terms)
        if not words:
            raise DoubtError("It has a count, but names no unit.")
        found = self._fits(terms)
        written = " ".join(word.text for word in words)
        if len(found) > 1:
            units = [match.unit for match in found]
            raise self._doubt(f'"{written}" fits more than one unit.', words, units)
        if not found:
            units = candidates(_keys(terms), self.vocabulary)
            raise self._doubt(self._why_not(words, written), words, units)
        match = found[0]
        if match.rank > BY_KIN and not (match.rank == BY_OPTION and words[-1].is_plural):
            self.notes.append(f'"{written}" is taken as {match.unit.name}.')
        return match

    def _why_not(self, words: list[Term], written: str) -> str:
        for word in words:
            named = self._fits([word])
            if word.role == Role.UNIT and len(named) == 1:
                odd = [other for other in words if not self._fits([word, other])]
                if odd and all(map(self._is_martial, odd)):
                    names = listed(f'"{other.text}"' for other in odd)
                    return f"The list does not offer {names} to {named[0].unit.name}."
        return f'"{written}" is not a unit of the {self.vocabulary.army.name} list.'

    def _sort_numbers(self, item: _Item, unit: Unit) -> list[Term]:
        """Gives each bare number its role, by its place and size."""
        first_word = _naming_terms(item.terms)[0].start
        numbers = item.having(*_NUMBERS)
        has_count = any(term.role == Role.COUNT for term in numbers)
        before = [term for term in item.having(Role.NUMBER) if term.start < first_word]
        settled: list[Term] = []
        for term in numbers:
            role = term.role
            if role == Role.NUMBER:
                is_leading = bool(before) and term is before[-1]
                role = self._role_of(term, is_leading, has_count, unit, first_word)
                has_count = has_count or role == Role.NUMBER
            settled.append(term._replace(role=role))
        return settled

    def _role_of(
        self, term: Term, is_leading: bool, has_count: bool, unit: Unit, first_word: int
    ) -> Role:
        """NUMBER stands for a count that is written bare."""
        if is_leading:
            between = self.text[term.end : first_word].strip()
            if has_count and (between or term.number >= _FEWEST_FIGURES):
                return Role.PRICE if between or term.number >= unit.points else Role.FIGURES
            is_apart = between[:1] in tuple("-–:|)]") and term.number >= _MANY_TIMES
            if term.number == unit.points >= _MANY_BARE and not is_apart:
                self.notes.append(f"{term.number} is taken as the price of one unit.")
                return Role.PRICE
            return Role.PRICE if is_apart else Role.NUMBER
        is_extra = self.text[: term.start].endswith("+")
        is_small = term.number < min(_MANY_TIMES, unit.points or _MANY_TIMES)
        if term.start > first_word and is_small and not (has_count or is_extra):
            return Role.NUMBER
        return Role.PRICE

    def _count(self, item: _Item, numbers: list[Term], unit: Unit) -> int:
        counts = [term for term in numbers if term.role in COUNTS]
        if not counts:
            return 1
        if len({term.number for term in counts}) > 1:
            raise DoubtError(f"It gives {unit.name} more than one count.")
        count = counts[0]
        if not 1 <= count.number <= MOST_ALIKE:
            raise DoubtError(f"The count is {count.number}, and must be 1 to {MOST_ALIKE}.")
        many = _MANY_BARE if count.role == Role.NUMBER else _MANY_TIMES
        if count.number >= many and not self._is_of_units(item, count, numbers, unit):
            raise self._figures_or_units(count, unit)
        return count.number

    def _is_of_units(self, item: _Item, count: Term, numbers: list[Term], unit: Unit) -> bool:
        following = next((term for term in item.terms if term.start > count.start), count)
        if ROLES.get(following.key) == Role.UNITS or any(t.role == Role.FIGURES for t in numbers):
            return True
        # A price for so many settles it, though a commander may add to or take from it.
        least = count.number * unit.points / 2
        return any(term.role == Role.PRICE and term.number >= least for term in numbers)

    def _figures_or_units(self, count: Term, unit: Unit) -> DoubtError:
        before = self.text[: count.start].rstrip("x×X ")
        after = self.text[count.end :].lstrip("x×X ")
        number = count.number
        choices = (
            Choice(f"1 unit of {number} figures", f"{before} {number} figures {after}".strip()),
            Choice(f"{number} units", f"{before} {number} units {after}".strip()),
        )
        return DoubtError(f"{number} may count the figures or the units of {unit.name}.", choices)

    def _sized(self, unit: Unit, figures: Term) -> Unit:
        """The unit with any option for so many stands. Other figures do not change a unit."""
        rule_set = self.vocabulary.army.rule_set
        models = rule_set.words["models"]
        if figures.key in _PIECES and (option := unit.options.get(f"{figures.number} {models}")):
            return unit.taking([option])
        fewest, most = usual_models(unit, rule_set)
        is_measure = (figures.key in _PIECES) == bool(rule_set.models_stats)
        if not is_measure or not most or fewest <= figures.number <= most:
            return unit
        finding = f"{unit.label} is not a unit of {figures.number} {models}"
        if rule_set.models_stats:
            raise DoubtError(f"{finding}.")
        self.notes.append(f"{finding} as a rule; it is taken as written, whatever its figures.")
        return unit

    def _troops(self, item: _Item) -> Troops:
        match = self._match(item.terms)
        unit = match.unit.taking(match.unit.options.by_id[option] for option in match.options)
        numbers = self._sort_numbers(item, unit)
        for term in numbers:
            if term.role == Role.FIGURES:
                unit = self._sized(unit, term)
        names = [unquoted(term.text) for term in item.having(Role.QUOTED)]
        entry = Entry(
            unit.id,
            self._count(item, numbers, unit),
            tuple(option.id for option in unit.taken),
            names[0] if names else item.name,
            detail(item.terms, "colo"),
            self.line,
        )
        prices = tuple(term.number for term in numbers if term.role == Role.PRICE)
        if len(prices) == 1 and f"+{prices[0]}" in self.text:
            prices = ()  # an option's, with none for the unit
        each = next((term.number for term in numbers if term.role == Role.PRICE_EACH), None)
        options = tuple(term.key for term in item.having(Role.BATTALIA_OPTION))
        is_counted = any(term.role in COUNTS for term in numbers)
        return Troops(entry, unit, prices, each, options, is_counted)

    def _divided(self, item: _Item) -> list[Troops]:
        """The item's units, with any that have options of their own set apart."""
        whole = self._troops(item)
        if not item.parts:
            return [whole]
        words = _naming_terms(item.terms)
        parts = []
        for terms in item.parts:
            part = self._troops(_Item([*terms, *words]))
            if not _naming_terms(terms) and not any(term.key in PLAIN | EVERY for term in terms):
                raise DoubtError(f"It gives {whole.unit.name} more than one count.")
            parts.append(part)
        left = whole.entry.number - sum(part.entry.number for part in parts)
        if left < 0:
            raise DoubtError(f"Its counts of {whole.unit.name} do not add up.")
        if left:
            parts.append(whole._replace(entry=whole.entry._replace(number=left)))
        parts[-1] = parts[-1]._replace(prices=whole.prices)
        return parts

    def read(self, clauses: list[Clause]) -> list[Troops]:
        items: list[_Item] = []
        for clause in clauses:
            self._place(clause, items)
        return [troops for item in items for troops in self._divided(item)]
