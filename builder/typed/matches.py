"""The third stage: the units, with their options, that some words may mean."""

from functools import lru_cache
from typing import NamedTuple

from ..model.arms import Arm
from ..model.units import Unit
from .tables import FOOT, HORSE, ORDNANCE, ROLES, Role
from .vocabulary import Vocabulary, phrase_key, word_keys

_ARM_WORDS = {Arm.HORSE: HORSE, Arm.FOOT: FOOT, Arm.ORDNANCE: ORDNANCE}

# How well words name a unit: by a name of its own; by a like unit's name and a word that tells
# them apart ("Saxon shot"); by one of its options; or only by words from its name.
BY_NAME, BY_KIN, BY_OPTION, BY_WORDS = range(4)


class Match(NamedTuple):
    unit: Unit
    options: tuple[str, ...]
    rank: int


@lru_cache(maxsize=1024)
def _noun(unit: Unit) -> str:
    return "".join(word_keys(unit.name)[-1:])


def _is_evident(key: str, unit: Unit) -> bool:
    """Whether the word only says what the unit is or has anyway."""
    if key in _ARM_WORDS[unit.arm] or ROLES.get(key) == Role.UNITS:
        return True
    return key in _evident_keys(unit)


@lru_cache(maxsize=1024)
def _evident_keys(unit: Unit) -> frozenset[str]:
    names = [unit.type.name, *(weapon.name for weapon in unit.weapons)]
    names += [rule.name for rule in unit.rules]
    return frozenset(key for name in names for key in (phrase_key(name), *word_keys(name)))


def _naming(key: str, unit: Unit, vocabulary: Vocabulary) -> tuple[int | None, list[str]] | None:
    """How well one word names the unit, and the options that it brings; None if it cannot fit."""
    meanings = vocabulary.units.get(key, ())
    for meaning in meanings:
        if meaning.id == unit.id:
            return BY_NAME, [option.id for option in meaning.taken]
    if option := vocabulary.option_keys[unit.id].get(key):
        return BY_OPTION, [option]
    if key in vocabulary.name_words[unit.id]:
        return BY_WORDS, []
    if any(_noun(meaning) == _noun(unit) for meaning in meanings):
        return BY_KIN, []
    if _is_evident(key, unit) or vocabulary.roles.get(key) == Role.ARMY:
        return None, []
    return None


def _match(keys: tuple[str, ...], unit: Unit, vocabulary: Vocabulary) -> Match | None:
    ranks = set()
    options: list[str] = []
    for key in keys:
        naming = _naming(key, unit, vocabulary)
        if naming is None:
            return None
        if naming[0] is not None:
            ranks.add(naming[0])
        options += naming[1]
    # Another unit's name will do only beside a word of this one's: a saker is no light gun.
    if not ranks or (BY_KIN in ranks and (BY_WORDS not in ranks or unit.arm == Arm.ORDNANCE)):
        return None
    return Match(unit, tuple(dict.fromkeys(options)), min(ranks))


def _sharing(key: str, found: list[Match]) -> tuple[Match, ...]:
    """The units whose names start with the word, if it is the short name of only one of them.

    A list may call its Swiss Pikemen "Swiss", but a player may mean its Swiss Arquebusiers.
    """
    sharing = tuple(match for match in found if word_keys(match.unit.name)[:1] == [key])
    named = [match for match in sharing if match.rank == BY_NAME]
    if len(sharing) > 1 and named and phrase_key(named[0].unit.name) != key:
        return sharing
    return ()


@lru_cache(maxsize=8192)
def matches(keys: tuple[str, ...], vocabulary: Vocabulary) -> tuple[Match, ...]:
    """The best of the units that account for every word. More than one is a doubt."""
    fits = (_match(keys, unit, vocabulary) for unit in vocabulary.army.units)
    found = [match for match in fits if match]
    if not found:
        return ()
    if len(keys) == 1 and (sharing := _sharing(keys[0], found)):
        return sharing
    best = min(match.rank for match in found)
    found = [match for match in found if match.rank == best]
    # "Light cavalry" is that unit, rather than cavalry that happen to be light.
    in_name = [len(vocabulary.name_words[match.unit.id].intersection(keys)) for match in found]
    if len(keys) > 1 and best != BY_OPTION:
        found = [match for match, n in zip(found, in_name, strict=True) if n == max(in_name)]
    return tuple(found)


def candidates(keys: tuple[str, ...], vocabulary: Vocabulary) -> list[Unit]:
    """Units to offer for words that fit none: those that any one word fits."""
    units = (match.unit for key in keys for match in matches((key,), vocabulary))
    return list(dict.fromkeys(units))
