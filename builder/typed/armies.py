"""Which army lists a document may be of, by the names in it."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from ..files.lists import library
from ..model.army import Army
from .lines import Plain
from .tables import AGAINST, ROLES, Role
from .vocabulary import Phrases, Speller, phrase_key, word_keys
from .words import Term, words_in

# Lines that are looked in for the army's name, from each end.
_LINES_SEARCHED = 60
_SHORTEST_TO_CORRECT = 6


class Lists(NamedTuple):
    """The lists that a document may be of."""

    load: Callable[[str, str | None], Army]  # by its id or path, and a variant
    admitted: tuple[str, ...] = ()  # none stands for all the bundled ones


BUNDLED = Lists(library.bundled_army)


class Known(NamedTuple):
    """A list as far as it is known without loading it."""

    reference: str
    system: str
    names: tuple[str, ...]


class Mention(NamedTuple):
    known: Known
    line: int  # 0 for a mail's subject
    slip: str = ""


class Named(NamedTuple):
    """All that a document names, with the likeliest lists first."""

    mentions: list[Mention]
    system: str | None
    variant: str | None
    lines: frozenset[int]


@cache
def _bundled() -> tuple[Known, ...]:
    return tuple(
        Known(listing.id, listing.system, (listing.id, listing.name, *listing.everyday_names))
        for listing in library.bundled_armies()
    )


def known_lists(lists: Lists) -> tuple[Known, ...]:
    """The bundled ones too, so that a list that an event does not admit is refused by name."""
    own = []
    for reference in filter(library.is_path, lists.admitted):
        army = lists.load(reference, None)
        own.append(Known(reference, army.rule_set.id, (army.id, army.name, *army.everyday_names)))
    return (*own, *_bundled())


class _Names:
    def __init__(self, lists: tuple[Known, ...]) -> None:
        self.armies: dict[str, list[Known]] = {}
        self.words = {}
        for known in lists:
            self.words[known] = {key for name in known.names for key in word_keys(name)} - set(
                ROLES
            )
            for key in dict.fromkeys(map(phrase_key, known.names)):
                self.armies.setdefault(key, []).append(known)
        self.systems: dict[str, str] = {}
        for system in library.system_ids():
            rule_set = library.rule_set(system)
            self.systems |= dict.fromkeys(
                map(phrase_key, (rule_set.name, *rule_set.aliases)), system
            )
        self.variants = {
            phrase_key(name): variant.id
            for variant in library.variants()
            for name in (variant.id, variant.name, *variant.aliases)
        }
        self.phrases = Phrases(dict.fromkeys(self.armies, Role.ARMY))
        self.rules = Phrases(dict.fromkeys((*self.systems, *self.variants), Role.ARMY))

    def mentions(self, line: Plain, words: list[Term]) -> Iterator[Mention]:
        terms = self.phrases.terms(words, line.text)
        for at, term in enumerate(terms):
            is_foe = any(before.key in AGAINST for before in terms[max(at - 3, 0) : at])
            if term.role == Role.ARMY and not is_foe:
                yield from (Mention(known, line.number) for known in self._called(term))

    def _called(self, term: Term) -> list[Known]:
        """With the lists of other rules that a part of the name fits, as in "Ottoman Turks"."""
        whole = self.armies[term.key]
        systems = {known.system for known in whole}
        parts = (known for key in word_keys(term.text) for known in self.armies.get(key, ()))
        return [*whole, *(known for known in parts if known.system not in systems)]

    def misspelt(self, line: Plain, words: list[Term]) -> Iterator[Mention]:
        for word in words:
            if len(word.key) >= _SHORTEST_TO_CORRECT:
                for key in _speller(self).near(word.key):
                    yield from (
                        Mention(known, line.number, word.text) for known in self.armies[key]
                    )


@lru_cache(maxsize=8)
def _speller(names: _Names) -> Speller:
    return Speller(key for key in names.armies if len(key) < 2 * _SHORTEST_TO_CORRECT + 2)


_names_of = lru_cache(maxsize=8)(_Names)


def _is_troops(words: list[Term]) -> bool:
    """Whether it has a count, so that "2 x Swedish Pikemen" names no army."""
    if words and words[0].role == Role.NUMBER and words[0].number < _SHORTEST_TO_CORRECT * 2:
        return True
    return any(word.key == "x" for word in words)


def _rules_named(names: _Names, lines: list[tuple[Plain, list[Term]]]) -> Iterator[tuple[str, int]]:
    for line, words in lines:
        for term in names.rules.terms(words, line.text):
            if term.role == Role.ARMY:
                yield term.key, line.number


def _first_of(keys: Iterable[str], ids: dict[str, str]) -> str | None:
    return next((ids[key] for key in keys if key in ids), None)


def named_in(lines: list[Plain], lists: Lists) -> Named:
    names = _names_of(known_lists(lists))
    if len(lines) > 2 * _LINES_SEARCHED:
        lines = lines[:_LINES_SEARCHED] + lines[-_LINES_SEARCHED:]
    worded = [(line, words_in(line.text)) for line in lines if not line.is_row]
    worded = [(line, words) for line, words in worded if not _is_troops(words)]
    rules = list(_rules_named(names, worded))
    # "Pike and shot" may be a unit or the period, so any other rules that are named come first.
    usual = library.system_ids()[0]
    keys = sorted((key for key, _ in rules), key=lambda key: names.systems.get(key) == usual)
    system = _first_of(keys, names.systems)
    mentions = [mention for pair in worded for mention in names.mentions(*pair)]
    if not mentions:
        mentions = [mention for pair in worded for mention in names.misspelt(*pair)]
    # The words on the first line that names an army, and on those above, tell like lists apart.
    first = min((mention.line for mention in mentions), default=0)
    near = {word.key for line, words in worded if line.number <= first + 2 for word in words}
    if system not in (None, usual, *(mention.known.system for mention in mentions)):
        near |= {word.key for _, words in worded[:3] for word in words}
        near -= set(word_keys(library.rule_set(system).name))
        fits = [
            known for known, own in names.words.items() if known.system == system and own & near
        ]
        mentions = [Mention(known, first) for known in fits]
    mentions.sort(key=lambda mention: (mention.line, -len(names.words[mention.known] & near)))
    titles = frozenset((first, *(line for _, line in rules[:1])))
    return Named(mentions, system, _first_of(keys, names.variants), titles)
