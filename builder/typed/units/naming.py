"""The one unit that an item's words name or, failing that, the doubt and its choices."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...model.names import listed
from ...model.reading import Choice
from ...model.units import Unit
from ..words.tables import ROLES, Role
from ..words.vocabulary import word_keys
from ..words.words import Term
from .doubts import DoubtError
from .items import Item, Source, is_martial
from .matches import BY_KIN, BY_NAME, BY_OPTION, Match, candidates

_MOST_CHOICES = 8


class Offer(NamedTuple):
    """Other ways to read a line."""

    choices: tuple[Choice, ...] = ()
    around: tuple[str, str] | None = None  # the line before and after the unit's name


class Naming(NamedTuple):
    """How a unit was named."""

    source: Source
    words: list[Term]
    is_assumed: bool

    def offer(self, units: Iterable[Unit]) -> Offer:
        """The line as it would be with each of the units in place of the words."""
        words = [word for word in self.words if word.role != Role.OPTION] or self.words
        before = self.source.text[: min(word.start for word in words)]
        after = self.source.text[max(word.end for word in words) :]
        if before.count("(") + after.count("(") < after.count(")"):
            after = after.replace(")", "", 1)
        choices = [Choice(unit.name, f"{before}{unit.name}{after}") for unit in units]
        return Offer(tuple(choices[:_MOST_CHOICES]), (before, after))

    def candidates(self) -> list[Unit]:
        return candidates(tuple(word.key for word in self.words), self.source.vocabulary)


def _written(words: list[Term]) -> str:
    return " ".join(word.text for word in words)


def _why_none_fits(words: list[Term], source: Source) -> str:
    for word in words:
        named = source.fits([word])
        if word.role != Role.UNIT or len(named) != 1:
            continue
        odd = [other for other in words if not source.fits([word, other])]
        if odd and all(is_martial(other, source.vocabulary) for other in odd):
            names = listed(f'"{other.text}"' for other in odd)
            return f"The list does not offer {names} to {named[0].unit.name}."
    return f'"{_written(words)}" is not a unit of the {source.vocabulary.army.name} list.'


def _doubt(words: list[Term], found: tuple[Match, ...], source: Source) -> DoubtError:
    naming = Naming(source, words, is_assumed=False)
    if found:
        why = f'"{_written(words)}" fits more than one unit.'
        return DoubtError(why, *naming.offer(match.unit for match in found))
    return DoubtError(_why_none_fits(words, source), *naming.offer(naming.candidates()))


def named_by(words: list[Term], source: Source) -> tuple[Match, Naming]:
    if not words:
        raise DoubtError("It has a count, but names no unit.")
    found = source.fits(words)
    if len(found) != 1:
        raise _doubt(words, found, source)
    match = found[0]
    # An option in the plural is a name for its unit: "gallopers".
    is_assumed = match.rank > BY_KIN and not (match.rank == BY_OPTION and words[-1].is_plural)
    if is_assumed:
        source.notes.append(f'"{_written(words)}" is taken as {match.unit.name}.')
    return match, Naming(source, words, is_assumed)


def _is_adjective(word: Term, source: Source) -> bool:
    """Whether it needs a noun: "light", "large", or "Swiss" where several units are Swiss."""
    if word.role != Role.UNIT:
        return not word.is_plural and ROLES.get(word.key) != Role.ARM
    found = source.fits([word])
    return len(found) > 1 and all(word_keys(match.unit.name)[:1] == [word.key] for match in found)


def _nouns_of(item: Item) -> Iterator[Term]:
    """Its word for its unit, and the end of that, as "guns" is of "medium guns"."""
    for word in item.having(Role.UNIT):
        yield word
        yield word._replace(key="".join(word_keys(word.text)[-1:]))


def _borrowed_noun(item: Item, neighbours: list[Item], source: Source) -> Term | None:
    for neighbour in neighbours:
        for noun in _nouns_of(neighbour):
            found = source.fits([*item.words, noun])
            if len(found) == 1 and found[0].rank == BY_NAME:
                return noun
    return None


def share_nouns(items: list[Item], source: Source) -> None:
    """Supplies a noun that is written once for two, as in "1 light and 2 medium guns"."""
    for place, item in enumerate(items):
        if not item.words or not all(_is_adjective(word, source) for word in item.words):
            continue
        neighbours = items[place + 1 : place + 3] + items[max(place - 2, 0) : place][::-1]
        if noun := _borrowed_noun(item, neighbours, source):
            item.words.append(noun)
