"""The third stage: the units, with their options, that some words may mean."""

from functools import lru_cache
from typing import NamedTuple

from ...model.arms import Arm
from ...model.units import Unit
from ..words.tables import FOOT, HORSE, ORDNANCE, ROLES, Role
from ..words.vocabulary import Vocabulary, phrase_key, word_keys

_ARM_WORDS = {Arm.HORSE: HORSE, Arm.FOOT: FOOT, Arm.ORDNANCE: ORDNANCE}
_COMMON_FOOT = ("pike", "shot", "musket")

# How well words name a unit: by a name of its own; by a like unit's name and a word that tells
# them apart ("Saxon shot"); by one of its options; only by words from its name; or not at all,
# though they are true of it ("mounted").
BY_NAME, BY_KIN, BY_OPTION, BY_WORDS, _EVIDENT = range(5)


class Match(NamedTuple):
    unit: Unit
    chosen: Unit  # with the options that the words name
    rank: int


class _Fit(NamedTuple):
    """How well one word names a unit, and the ids of the options that it brings."""

    rank: int
    options: tuple[str, ...] = ()


@lru_cache(maxsize=1024)
def _noun(unit: Unit) -> str:
    return "".join(word_keys(unit.name)[-1:])


@lru_cache(maxsize=1024)
def _evident_keys(unit: Unit) -> frozenset[str]:
    """Words that only say what the unit is or has anyway."""
    names = [unit.type.name]
    names += [weapon.name for weapon in unit.weapons]
    names += [rule.name for rule in unit.rules]
    evident = set(_ARM_WORDS[unit.arm])
    for name in names:
        evident.update(word_keys(name), [phrase_key(name)])
    return frozenset(evident)


def _is_evident(key: str, unit: Unit, vocabulary: Vocabulary) -> bool:
    if ROLES.get(key) == Role.UNITS or vocabulary.roles.get(key) == Role.ARMY:
        return True
    return key in _evident_keys(unit)


def _fit(key: str, unit: Unit, vocabulary: Vocabulary) -> _Fit | None:
    meanings = vocabulary.units.get(key, ())
    for meaning in meanings:
        if meaning.id == unit.id:
            return _Fit(BY_NAME, tuple(option.id for option in meaning.taken))
    if option := vocabulary.option_keys[unit.id].get(key):
        return _Fit(BY_OPTION, (option,))
    if key in vocabulary.name_words[unit.id]:
        return _Fit(BY_WORDS)
    if any(_noun(meaning) == _noun(unit) for meaning in meanings):
        return _Fit(BY_KIN)
    return _Fit(_EVIDENT) if _is_evident(key, unit, vocabulary) else None


def _match(keys: tuple[str, ...], unit: Unit, vocabulary: Vocabulary) -> Match | None:
    ranks = set()
    option_ids: list[str] = []
    for key in keys:
        fit = _fit(key, unit, vocabulary)
        if fit is None:
            return None
        ranks.add(fit.rank)
        option_ids += fit.options
    if ranks <= {_EVIDENT}:
        return None
    # Another unit's name will do only beside a word of this one's: a saker is no light gun.
    if BY_KIN in ranks and (BY_WORDS not in ranks or unit.arm == Arm.ORDNANCE):
        return None
    options = [unit.options.by_id[option_id] for option_id in dict.fromkeys(option_ids)]
    return Match(unit, unit.taking(options), min(ranks))


def _sharing(key: str, found: list[Match]) -> tuple[Match, ...]:
    """The units whose names start with the word, if it is the short name of only one of them.

    A list may call its Swiss Pikemen "Swiss", but a player may mean its Swiss Arquebusiers.
    """
    sharing = tuple(match for match in found if word_keys(match.unit.name)[:1] == [key])
    named = [match for match in sharing if match.rank == BY_NAME]
    if len(sharing) > 1 and named and phrase_key(named[0].unit.name) != key:
        return sharing
    return ()


def _most_named(found: list[Match], keys: tuple[str, ...], vocabulary: Vocabulary) -> list[Match]:
    """So that "light cavalry" is that unit, rather than cavalry that happen to be light."""

    def words_in_name(match: Match) -> int:
        return len(vocabulary.name_words[match.unit.id].intersection(keys))

    most = max(map(words_in_name, found))
    return [match for match in found if words_in_name(match) == most]


def _is_rival(other: Unit, unit: Unit, keys: tuple[str, ...], vocabulary: Vocabulary) -> bool:
    """Whether the words say nothing that tells the unit from another of its sort."""
    if other is unit or _noun(other) != _noun(unit):
        return False
    own_words = set(word_keys(unit.name)) - set(word_keys(other.name))
    if not own_words or any(word in key for word in own_words for key in keys):
        return False
    return all(_fit(key, other, vocabulary) for key in keys)


def _is_common_foot(key: str) -> bool:
    """As are "pike block" and "sleeve of shot", but not "Scots pike"."""
    return key.rpartition("of")[-1].startswith(_COMMON_FOOT)


def _rivals(match: Match, keys: tuple[str, ...], vocabulary: Vocabulary) -> list[Match]:
    """A list may call its veterans "Pikemen", but a player may mean its Saxon Pikemen."""
    if match.unit.arm != Arm.FOOT or not any(map(_is_common_foot, keys)):
        return []
    others = [
        unit for unit in vocabulary.army.units if _is_rival(unit, match.unit, keys, vocabulary)
    ]
    return [Match(unit, unit, BY_KIN) for unit in others]


def _all_matches(keys: tuple[str, ...], vocabulary: Vocabulary) -> list[Match]:
    fits = (_match(keys, unit, vocabulary) for unit in vocabulary.army.units)
    return [match for match in fits if match]


@lru_cache(maxsize=8192)
def matches(keys: tuple[str, ...], vocabulary: Vocabulary) -> tuple[Match, ...]:
    """The best of the units that account for every word. More than one is a doubt."""
    found = _all_matches(keys, vocabulary)
    if not found:
        return ()
    if len(keys) == 1 and _sharing(keys[0], found):
        return _sharing(keys[0], found)
    best = min(match.rank for match in found)
    found = [match for match in found if match.rank == best]
    if len(keys) > 1 and best != BY_OPTION:
        found = _most_named(found, keys, vocabulary)
    if len(found) == 1:
        found += _rivals(found[0], keys, vocabulary)
    return tuple(found)


def candidates(keys: tuple[str, ...], vocabulary: Vocabulary) -> list[Unit]:
    """Units to offer in place of the words: those that fit them all, or any one of them."""
    found = _all_matches(keys, vocabulary)
    for key in keys:
        found += matches((key,), vocabulary)
    return list(dict.fromkeys(match.unit for match in found))
