"""Which clauses are about the same units: a new item, its name, its options or a part of it."""

from ..words.phrases import COUNTS, TROOPS, Clause
from ..words.tables import EVERY, WITH, Role, keys
from ..words.words import Term
from .doubts import DoubtError
from .items import NUMERIC, Item, Source, has_key, is_martial, naming_words
from .parts import EXPLAINING, adds_to_part, starts_part
from .remarks import without_denial, without_flourish, without_ordinal, without_swap, without_tail

_FURTHER = keys("more another one-more further extra additional")
_REPEATS = keys("same ditto again likewise")
_NONE = keys("none nil zero ditto")
_THE = keys("the")
_SIZES = {"L": ("large", "light"), "S": ("small",), "M": ("medium",), "H": ("heavy",)}
_LEAST_PRICE = 12
_ANDS = frozenset(("and", "+", "plus"))
_ADDING = WITH | _ANDS
_COUNTING = COUNTS | {Role.ARTICLE}
# A clause of only these has no remark in it, and most are so.
_BARE = NUMERIC | TROOPS | {Role.UNITS, Role.ARTICLE}


def _with_terms(clause: Clause, terms: list[Term]) -> Clause:
    if len(terms) == len(clause.terms):
        return clause
    return Clause(clause.link, clause.in_brackets, terms, {term.role for term in terms})


def _names_next_unit(clause: Clause, following: Clause | None) -> bool:
    """As the second name does in "White Regiment (pike), Yellow Regiment (pike)"."""
    if following is None or following.link not in ("(", ":") or not following.has(Role.UNIT):
        return False
    is_listed = clause.link == "," or clause.link in _ANDS
    return is_listed and clause.names_regiment and not clause.has(*TROOPS)


def _adds_to_price(clause: Clause, item: Item) -> bool:
    """As in "cavalry 41 + 1 carbines"."""
    is_priced = item.terms[-1].number >= _LEAST_PRICE
    return is_priced and clause.link == "+" and clause.has(Role.OPTION)


class _Sorter:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.items: list[Item] = []

    def _is_further(self, clause: Clause, item: Item) -> bool:
        """As in "2 cavalry, and 2 more with carbines"."""
        if not (item.words and clause.has(*COUNTS) and has_key(clause.terms, _FURTHER)):
            return False
        return self.source.are_options(naming_words(clause.terms), item)

    def _is_price_of_option(self, clause: Clause, item: Item) -> bool:
        """As in "(41 + 1 carbines)" and "1 pike, elite (6)"."""
        if clause.terms[0].role != Role.NUMBER or not item.terms:
            return False
        if not (clause.in_brackets or _adds_to_price(clause, item)):
            return False
        before = item.terms[-1].role
        if clause.link == "+":
            return before in (Role.NUMBER, Role.PRICE) and not clause.has(Role.UNIT)
        return len(clause.terms) == 1 and before == Role.OPTION and bool(item.having(*COUNTS))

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
        return self._renames(clause, words, item)

    def _renames(self, clause: Clause, words: list[Term], item: Item) -> bool:
        """Whether its word for a unit means the same troops: "cavalry - gallopers"."""
        fits_together = bool(self.source.fits(item.words + words))
        if clause.link in EXPLAINING:
            return fits_together
        if clause.link in WITH and fits_together:
            return True
        # In "dragoons + muskets x1", the count is the dragoons'.
        lends_count = clause.link in _ADDING and not item.having(*_COUNTING)
        if clause.has(Role.COUNT) and not lends_count:
            return False
        if not self.source.are_options(words, item):
            return False
        if clause.link == ",":
            self._note_namesake(words)
        return True

    def _note_namesake(self, words: list[Term]) -> None:
        """As in "2 line infantry, grenadiers", where an option has the very name of a unit."""
        written = self.source.span(words)
        if any(match.unit.name.lower() == written.lower() for match in self.source.fits(words)):
            self.source.notes.append(f'"{written}" is taken as an option, not as another unit.')

    def _is_one_option(self, clause: Clause, words: list[Term], item: Item) -> bool:
        """As in "a storming party with a petard"."""
        is_added = clause.link in WITH or not clause.has(Role.UNIT)
        return (
            clause.terms[0].role == Role.ARTICLE
            and is_added
            and self.source.are_options(words, item)
        )

    def _is_nickname(self, item: Item, clause: Clause) -> bool:
        """Whether the item only names what follows: "the Lobsters, one unit of cuirassiers"."""
        if item.parts or item.having(*NUMERIC, Role.ARTICLE) or not clause.is_counted:
            return False
        is_apposed = clause.link == "," and has_key(item.terms[:1], _THE)
        if not (is_apposed or clause.link in EXPLAINING or clause.link == "("):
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

    def _without_remarks(self, clause: Clause) -> Clause:
        if clause.roles <= _BARE:
            return clause
        terms = without_swap(clause.terms, self.source)
        terms = without_tail(terms, bool(self.items), self.source)
        if terms and Role.UNKNOWN in clause.roles:
            terms = without_flourish(terms, self.source)
        if terms and Role.CHANGE in clause.roles:
            terms = without_denial(terms)
        if Role.ORDINAL in clause.roles:
            terms = without_ordinal(terms)
        return _with_terms(clause, terms)

    def _with_size_spelt_out(self, clause: Clause) -> Clause:
        """As in "pike (L)" and "gun (M)", where only one size with that initial fits."""
        letter, *others = clause.terms
        if others or not clause.in_brackets or letter.text not in _SIZES:
            return clause
        words = self.items[-1].words
        sizes = [letter._replace(role=Role.OPTION, key=key) for key in _SIZES[letter.text]]
        sizes = [size for size in sizes if self.source.fits([*words, size])]
        if len(sizes) != 1:
            return clause
        self.source.notes.append(f'"{letter.text}" is taken as "{sizes[0].key}".')
        return Clause(clause.link, clause.in_brackets, sizes, {Role.OPTION})

    def _takes_number(self, clause: Clause, following: Clause | None, item: Item) -> bool:
        """Takes one that is of more such units, of some of them, or of an option's points."""
        if self._is_price_of_option(clause, item):
            number, *options = clause.terms
            item.add([number._replace(role=Role.PRICE), *options])
            return True
        if self._is_further(clause, item):
            further = Item(clause.terms, clause.link)
            further.words += [word for word in item.words if word.role == Role.UNIT] or item.words
            self.items.append(further)
            return True
        return starts_part(clause, following, item, self.source)

    def _start_item(self, clause: Clause, before: Item) -> None:
        item = self._new_item(clause)
        if clause.link == "(" and self.source.fits(before.words + item.words):
            inside, outside = self.source.span(clause.terms), self.source.span(before.words)
            raise DoubtError(f'"{inside}" may be more units, or what "{outside}" is made of.')
        is_led_by_count = clause.terms[0].role in _COUNTING
        may_describe = clause.link in WITH or (clause.link in _ANDS and not is_led_by_count)
        if may_describe and item.words and self.source.are_options(item.words, before):
            written = self.source.span(item.words)
            self.source.notes.append(f'"{written}" is taken as more units, not as an option.')
        self.items.append(item)

    def _is_for_all(self, clause: Clause) -> bool:
        """As in "1 pike and 2 storming parties, all elite"."""
        if len(self.items) == 1 or clause.in_brackets or clause.terms[0].key not in EVERY:
            return False
        words = naming_words(clause.terms)
        return bool(words) and all(self.source.are_options(words, item) for item in self.items)

    def _place_after(self, clause: Clause, following: Clause | None, item: Item) -> None:
        if item.parts and adds_to_part(clause, item, self.source):
            return
        if clause.has(*_COUNTING) and self._takes_number(clause, following, item):
            return
        if _names_next_unit(clause, following):
            self.items.append(Item([], clause.link, self.source.span(clause.terms)))
        elif self._is_for_all(clause):
            self._add_to_all(clause)
        elif self._is_name(clause, item):
            self._take_name(clause, item)
        elif self._continues(clause, item) or self._is_nickname(item, clause):
            item.add(clause.terms)
        else:
            self._start_item(clause, item)

    def _add_to_all(self, clause: Clause) -> None:
        written = self.source.span(clause.terms)
        self.source.notes.append(f'"{written}" is taken for every unit on the line.')
        for item in self.items[:-1]:
            item.words += naming_words(clause.terms)
        self.items[-1].add(clause.terms)

    def _refuse_recount(self, clause: Clause) -> None:
        """As in "1 saker, and the same again" and "dragoons - none"."""
        is_repeat = clause.link in _ANDS and has_key(clause.terms, _REPEATS)
        if is_repeat or all(term.key in _NONE for term in clause.terms):
            raise DoubtError(f'It is not clear how many "{self.source.span(clause.terms)}" makes.')

    def place(self, clause: Clause, following: Clause | None) -> None:
        if self.items and not clause.has(*TROOPS):
            self._refuse_recount(clause)
            clause = self._with_size_spelt_out(clause)
        clause = self._without_remarks(clause)
        if not clause.terms:
            return
        if not self.items:
            self.items.append(self._new_item(clause))
        else:
            self._place_after(clause, following, self.items[-1])


def items_in(clauses: list[Clause], source: Source) -> list[Item]:
    sorter = _Sorter(source)
    for clause, following in zip(clauses, [*clauses[1:], None], strict=True):
        sorter.place(clause, following)
    return sorter.items
