"""The names that army lists, rules and variants go by."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from ...files.lists import library
from ...model.army import Army
from ..words.spelling import Speller
from ..words.tables import ROLES, Role
from ..words.vocabulary import Phrases, phrase_key, word_keys

_LONGEST_TO_CORRECT = 13
_WORDS_IN_A_WAR = 3
_ARMY = "army"


class Lists(NamedTuple):
    """The lists that a document may be of."""

    load: Callable[[str, str | None], Army]  # by its id or path, and a variant
    admitted: tuple[str, ...] = ()  # none stands for all the bundled ones
    given: str | None = None  # for a document that names none, or several
    overrules: bool = False  # the given one counts, whatever the document names


BUNDLED = Lists(library.bundled_army)


class Known(NamedTuple):
    """A list as far as it is known without loading it."""

    reference: str
    system: str
    name: str
    other_names: tuple[str, ...]


def _keys_of(known: Known) -> Iterator[str]:
    """The New Model Army is also the New Model, but the King's army is not the King."""
    for name in (known.name, *known.other_names):
        yield phrase_key(name)
        *words, last = word_keys(name) or [""]
        if last == _ARMY and len(words) > 1 and "'" not in name:
            yield "".join(words)


def _wars(lists: tuple[Known, ...]) -> list[str]:
    """What several names start with, so that "English Civil War" is not the English."""
    starts = Counter("".join(word_keys(known.name)[:_WORDS_IN_A_WAR]) for known in lists)
    return [start for start, uses in starts.items() if uses > 1]


class ArmyNames:
    def __init__(self, lists: tuple[Known, ...]) -> None:
        self.lists = lists
        self.by_key: dict[str, list[Known]] = {}
        self.words: dict[Known, frozenset[str]] = {}
        for known in lists:
            words = word_keys(" ".join((known.name, *known.other_names)))
            self.words[known] = frozenset(word for word in words if word not in ROLES)
            for key in dict.fromkeys(_keys_of(known)):
                self.by_key.setdefault(key, []).append(known)
        wars = dict.fromkeys(_wars(lists), Role.FILLER)
        self.phrases = Phrases(wars | dict.fromkeys(self.by_key, Role.ARMY))

    def fits(self, known: Known, words: list[str]) -> bool:
        """Whether its names have all the words. The last may be cut short, as is "Imperial"."""
        own = self.words[known]
        *others, last = words
        return own.issuperset(others) and any(word.startswith(last) for word in own)

    @cached_property
    def speller(self) -> Speller:
        return Speller(key for key in self.by_key if len(key) <= _LONGEST_TO_CORRECT)


class RulesNames:
    """The ids of the rule sets and of the variants, by key."""

    def __init__(self) -> None:
        self.usual = library.system_ids()[0]
        self.systems: dict[str, str] = {}
        for system in library.system_ids():
            rule_set = library.rule_set(system)
            for name in (rule_set.name, *rule_set.aliases):
                self.systems[phrase_key(name)] = system
        self.variants: dict[str, str] = {}
        for variant in library.variants():
            for name in (variant.id, variant.name, *variant.aliases):
                self.variants[phrase_key(name)] = variant.id
        keys = (*self.systems, *self.variants)
        self.phrases = Phrases(dict.fromkeys(keys, Role.ARMY))
        self.any_key = re.compile("|".join(map(re.escape, keys)))


rules_names = cache(RulesNames)


@cache
def _bundled() -> tuple[Known, ...]:
    return tuple(
        Known(listing.id, listing.system, listing.name, (listing.id, *listing.everyday_names))
        for listing in library.bundled_armies()
    )


@lru_cache(maxsize=8)
def _with_bundled(own: tuple[Known, ...]) -> ArmyNames:
    return ArmyNames((*own, *_bundled()))


def army_names(lists: Lists) -> ArmyNames:
    """The bundled ones too, so that a list that an event does not admit is refused by name."""
    own = []
    for reference in filter(library.is_path, lists.admitted):
        army = lists.load(reference, None)
        own.append(Known(reference, army.rule_set.id, army.name, (army.id, *army.everyday_names)))
    return _with_bundled(tuple(own))
