"""Synonyms: players' words for what a list offers. Unlike an alias, one may fit several things."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

from .commanders import BattaliaOption, Commander
from .names import Index, Item, aliases_of, name_key, slug
from .units import Option, Unit

if TYPE_CHECKING:
    from .army import Army

# Words as a file gives them: in a list, or with commas between.
Written = str | Sequence[str]
# One section of a file's `synonyms`: what is meant, and the words for it.
Section = Mapping[str, Written]

_IDLE_IN_ARMY_NAMES = frozenset({"the", "army", "list", "of"})


def words_in(written: Written) -> tuple[str, ...]:
    if isinstance(written, str):
        written = written.split(",")
    return tuple(word.strip() for word in written if name_key(word))


class Glossary(Generic[Item]):
    """All that each word may mean. An id, a name or an alias means only its own item."""

    def __init__(self, index: Index[Item], tiers: Iterable[Iterable[tuple[str, Item]]]) -> None:
        """A word takes its meanings from the first tier that has it."""
        self.by_key: dict[str, tuple[Item, ...]] = {}
        self.spellings: dict[str, str] = {}
        for item in index:
            for name in (item.name, item.id, *aliases_of(item)):
                self._add(name, [index.get(name) or item])
        for tier in tiers:
            by_key = defaultdict(list)
            for word, item in tier:
                by_key[name_key(word)].append(item)
                self.spellings.setdefault(name_key(word), word)
            for key, items in by_key.items():
                self._add(self.spellings[key], items)

    def _add(self, word: str, items: Iterable[Item]) -> None:
        key = name_key(word)
        self.by_key.setdefault(key, tuple(dict.fromkeys(items)))
        self.spellings.setdefault(key, word)

    def meanings(self, text: str) -> tuple[Item, ...]:
        return self.by_key.get(name_key(text), ())

    def only(self, text: str) -> Item | None:
        """What the text means, if that is beyond doubt."""
        meanings = self.meanings(text)
        return meanings[0] if len(meanings) == 1 else None


def _tier(section: Section, meant: Callable[[str], Iterable[Item]]) -> Iterator[tuple[str, Item]]:
    for target, written in section.items():
        for item in meant(target):
            for word in words_in(written):
                yield word, item


def _unit_called(units: Index[Unit], target: str) -> list[Unit]:
    """The unit that `unit` or `unit + option` names, with the option taken. It may be absent."""
    name, *option_names = target.split("+")
    unit = units.get(name.strip())
    if not unit:
        return []
    options = [unit.options.get(option_name) for option_name in option_names]
    if None in options:
        return []
    return [unit.taking(filter(None, options))]


def _kinds_of(unit: Unit) -> set[str]:
    return {name_key(kind) for kind in (unit.arm, unit.type.id, unit.type.name)}


class Lexicon:
    """A list's glossaries. Each is made when first asked for, so a force in ids pays for none."""

    def __init__(self, army: "Army") -> None:
        self._army = army
        self._options: dict[Index[Option], Glossary[Option]] = {}

    def _sections(self, name: str) -> list[Section]:
        return [synonyms.get(name, {}) for synonyms in self._army.synonyms]

    def _glossary(self, index: Index[Item], name: str) -> Glossary[Item]:
        def meant(target: str) -> list[Item]:
            item = index.get(target)
            return [item] if item else []

        return Glossary(index, (_tier(section, meant) for section in self._sections(name)))

    def _of_kind(self, kind: str) -> list[Unit]:
        return [unit for unit in self._army.units if name_key(kind) in _kinds_of(unit)]

    @cached_property
    def units(self) -> Glossary[Unit]:
        """A meaning may have options taken, as "gallopers" are Cavalry with Galloper."""
        units = self._army.units
        tiers = []
        for by_unit, by_kind in zip(self._sections("units"), self._sections("kinds"), strict=True):
            tiers.append(_tier(by_unit, lambda target: _unit_called(units, target)))
            tiers.append(_tier(by_kind, self._of_kind))
        return Glossary(units, tiers)

    def options(self, unit: Unit) -> Glossary[Option]:
        if unit.options not in self._options:
            self._options[unit.options] = self._glossary(unit.options, "options")
        return self._options[unit.options]

    @cached_property
    def commanders(self) -> Glossary[Commander]:
        return self._glossary(self._army.commanders, "commanders")

    @cached_property
    def personae(self) -> Glossary[Commander]:
        return self._glossary(self._army.personae, "personae")

    @cached_property
    def battalia_options(self) -> Glossary[BattaliaOption]:
        return self._glossary(self._army.battalia_options, "battalia_options")

    def other_names(self, unit: Unit) -> list[str]:
        """The aliases and synonyms that mean just this unit."""
        own_keys = (name_key(unit.id), name_key(unit.name))
        return [
            self.units.spellings[key]
            for key, meanings in self.units.by_key.items()
            if meanings == (unit,) and key not in own_keys
        ]


class KnownList(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def everyday_names(self) -> tuple[str, ...]: ...


AnyList = TypeVar("AnyList", bound=KnownList)


def army_key(text: str) -> str:
    """The same for "Royalists" and "the Royalist army"."""
    words = [word for word in slug(text).split("-") if word not in _IDLE_IN_ARMY_NAMES]
    return name_key(" ".join(words))


def among_armies(text: str, armies: Iterable[AnyList]) -> list[AnyList]:
    """Those that the name fits. One whose id or printed name it is comes alone."""
    armies = list(armies)
    if army := Index(armies).get(text):
        return [army]
    key = army_key(text)
    if not key:
        return []
    return [
        army for army in armies if key in map(army_key, (army.id, army.name, *army.everyday_names))
    ]
