"""Which clauses are about the same units: a new item, its name, its options or a part of it."""

from .items import NUMERIC, Item, Source, is_martial, naming_words
from .phrases import COUNTS, Clause
from .remarks import is_talk, without_flourish, without_tail
from .tables import PLAIN, SOME_OF, WITH, Role, keys
from .words import Term

FURTHER = keys("more another one-more further extra additional")
_ANDS = frozenset(("and", "+", "plus"))
_EXPLAINING = frozenset(("-", ":", "as"))
_STRANGE = frozenset((Role.UNKNOWN, Role.CHAT))
_MOST_IN_A_PART = 7


def _with_terms(clause: Clause, terms: list[Term]) -> Clause:
    if len(terms) == len(clause.terms):
        return clause
    return Clause(clause.link, clause.in_brackets, terms, {term.role for term in terms})


def _mentions(clause: Clause, wanted: frozenset[str]) -> bool:
    return any(term.key in wanted for term in clause.terms)


class _Sorter:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.items: list[Item] = []

    def _are_options(self, words: list[Term], item: Item) -> bool:
        option_keys = self.source.vocabulary.option_keys
        return any(
            all(word.key in option_keys[match.unit.id] for word in words)
            for match in self.source.fits(item.words)
        )

    def _narrows(self, words: list[Term], item: Item) -> bool:
        """Whether they say which of several units is meant, as in "guns (2 light)"."""
        if len(self.source.fits(item.words)) <= 1:
            return False
        return bool(self.source.fits(item.words + words))

    def _is_further(self, clause: Clause, item: Item) -> bool:
        """As in "2 cavalry, and 2 more with carbines"."""
        if not (item.words and clause.has(*COUNTS) and _mentions(clause, FURTHER)):
            return False
        return self._are_options(naming_words(clause.terms), item)

    def _is_part(self, clause: Clause, item: Item) -> bool:
        """Whether it counts some of the item's units, as in "3 cavalry (1 galloper)"."""
        if not clause.has(*COUNTS) or not clause.is_counted:
            return False
        words = naming_words(clause.terms)
        if not (words or _mentions(clause, PLAIN)):
            return False
        is_listed = clause.in_brackets or clause.link in _EXPLAINING or bool(item.parts)
        if is_listed and words and self._narrows(words, item):
            return True
        if not self._are_options(words, item):
            return False
        if clause.in_brackets or _mentions(clause, SOME_OF):
            return True
        if clause.has(Role.UNIT):
            return False
        return is_listed or not any(word.is_plural for word in words)

    def _is_lone_count(self, clause: Clause, item: Item) -> bool:
        """As in "2 pike, one with halberds", whose options are yet to come."""
        if not clause.has(*COUNTS) or clause.link == "+" or not item.words:
            return False
        if naming_words(clause.terms):
            return False
        if any(term.number > _MOST_IN_A_PART for term in clause.terms):
            return False
        is_counted = any(term.number <= _MOST_IN_A_PART for term in item.having(*COUNTS))
        return is_counted or bool(item.parts)

    def _is_name(self, clause: Clause, item: Item) -> bool:
        """Whether the clause is what the player calls the unit before it."""
        if not item.words or clause.is_counted or clause.link in _ANDS or clause.link in WITH:
            return False
        if clause.names_regiment:
            return clause.link != "," or not clause.has(Role.UNIT)
        return clause.has(Role.UNKNOWN) and self._is_assumed_name(clause, item)

    def _is_assumed_name(self, clause: Clause, item: Item) -> bool:
        words = naming_words(clause.terms)
        if self.source.fits(item.words + words):
            return False
        is_labelled = clause.link == ":" and words[0].is_capitalised
        is_warlike = self.source.any_martial(words)
        if not is_labelled and (clause.link == "," or is_warlike):
            return False
        if is_warlike or not is_labelled:
            self.source.note_remark(words)
        return True

    def _continues(self, clause: Clause, item: Item) -> bool:
        """Whether it says more of the same units: their options, count or price."""
        words = naming_words(clause.terms)
        if not (item.words and words):
            return True
        if clause.is_counted and words[0] is not clause.terms[0]:
            return self._is_one_option(clause, words, item)
        if clause.in_brackets or not clause.has(Role.UNIT):
            return True
        fits_together = bool(self.source.fits(item.words + words))
        if clause.link in _EXPLAINING:
            return fits_together
        if clause.link in WITH and fits_together:
            return True
        return not clause.has(Role.COUNT) and self._are_options(words, item)

    def _is_one_option(self, clause: Clause, words: list[Term], item: Item) -> bool:
        """As in "a storming party with a petard"."""
        is_added = clause.link in WITH or not clause.has(Role.UNIT)
        return clause.terms[0].role == Role.ARTICLE and is_added and self._are_options(words, item)

    def _is_nickname(self, item: Item, clause: Clause) -> bool:
        """Whether the item only names what follows: "the Lobsters, one unit of cuirassiers"."""
        if item.parts or item.having(*NUMERIC, Role.ARTICLE) or not clause.is_counted:
            return False
        is_apposed = clause.link == "," and item.terms[0].key == "the"
        if not (is_apposed or clause.link in _EXPLAINING or clause.link == "("):
            return False
        called = self.source.fits(item.words)
        meant = self.source.fits(naming_words(clause.terms))
        return len(called) == len(meant) == 1 and called[0].unit is meant[0].unit

    def _take_name(self, clause: Clause, item: Item) -> None:
        name = [term for term in clause.terms if term.role not in (*NUMERIC, Role.DETAIL)]
        item.name = self.source.span(name)
        item.add([term for term in clause.terms if term not in name])

    def _new_item(self, clause: Clause) -> Item:
        """Less a name that stands among its words, as in "Byron's cavalry"."""
        terms = clause.terms
        for place, term in enumerate(terms):
            if term.role not in (Role.UNIT, Role.OPTION) and term.is_possessive:
                start, end = self._bounds_of_name(terms, place)
                name = self.source.span(terms[start:end])
                return Item(terms[:start] + terms[end:], clause.link, name)
        return Item(terms, clause.link)

    def _bounds_of_name(self, terms: list[Term], owner: int) -> tuple[int, int]:
        """The words around a possessive: "Sir John Byron's Blacks"."""
        start, end = owner, owner + 1
        while start and terms[start - 1].role in (Role.TITLE, Role.UNKNOWN):
            start -= 1
        for term in terms[end:]:
            is_proper = term.role == Role.UNKNOWN and term.is_capitalised
            if not is_proper or is_martial(term, self.source.vocabulary):
                break
            end += 1
        return start, end

    def _is_aside(self, clause: Clause) -> bool:
        if not self.items or clause.roles.isdisjoint(_STRANGE) or clause.names_regiment:
            return False
        follows_count = bool(self.items[-1].having(*NUMERIC)) and not clause.is_counted
        return (clause.in_brackets or follows_count) and is_talk(clause.terms, self.source)

    def _without_remarks(self, clause: Clause) -> Clause:
        if len(clause.terms) == 1 and not self.items:
            return clause
        terms = without_tail(clause.terms, bool(self.items), self.source)
        if Role.UNKNOWN in clause.roles:
            terms = without_flourish(terms, self.source)
        return _with_terms(clause, terms)

    def _place_after(self, clause: Clause, item: Item) -> None:
        if self._is_further(clause, item):
            further = Item(clause.terms, clause.link)
            further.add([word for word in item.words if word.role == Role.UNIT] or item.words)
            self.items.append(further)
        elif self._is_part(clause, item) or self._is_lone_count(clause, item):
            item.parts.append(Item(clause.terms, clause.link))
        elif item.parts and clause.link in WITH and not clause.is_counted:
            item.parts[-1].add(clause.terms)
        elif self._is_name(clause, item):
            self._take_name(clause, item)
        elif self._continues(clause, item) or self._is_nickname(item, clause):
            item.add(clause.terms)
        else:
            self.items.append(self._new_item(clause))

    def place(self, clause: Clause) -> None:
        if self._is_aside(clause):
            return
        clause = self._without_remarks(clause)
        if not self.items:
            self.items.append(self._new_item(clause))
        elif clause.terms:
            self._place_after(clause, self.items[-1])


def items_in(clauses: list[Clause], source: Source) -> list[Item]:
    sorter = _Sorter(source)
    for clause in clauses:
        sorter.place(clause)
    return sorter.items
