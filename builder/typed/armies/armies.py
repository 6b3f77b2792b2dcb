"""The armies, rules and variant that a document names."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ...files.lists import library
from ..lines.lines import Plain
from ..words.tables import AGAINST, MARTIAL, ROLES, Role, keys
from ..words.vocabulary import phrase_key, word_keys
from ..words.words import Term, words_in
from .army_names import ArmyNames, Known, rules_names

_LINES_SEARCHED = 60  # from each end
_LINES_AFTER_TITLE = 3
_MOST_WORDS_IN_A_TITLE = 8
_MOST_WORDS_IN_A_BARE_TITLE = 1
_MOST_IN_A_COUNT = 11
_LEAST_POINTS = 100
_SHORTEST_TO_CORRECT = 6
_REACH_OF_DENIAL = 3  # words
_COUNTED = re.compile(r"[1-9][ xX]")
_QUOTES = re.compile('["“”]')
_NOT_USING = keys("no not without dont never")
_NOT_MINE = AGAINST | keys("instead")


class Mention(NamedTuple):
    known: Known
    line: Plain  # numbered 0 for a mail's subject
    term: Term
    is_partial: bool = False  # as "Swedish" is of "Swedish Brigades"
    is_misspelt: bool = False

    @property
    def is_in_full(self) -> bool:
        return self.term.key == phrase_key(self.known.name)


class Rules(NamedTuple):
    system: str | None = None
    variant: str | None = None
    line: int | None = None  # the first that names either


class Named(NamedTuple):
    """All that a document names. A line's likeliest lists come first."""

    mentions: list[Mention]
    rules: Rules
    near: frozenset[str]  # the keys of the words around the army's name

    @property
    def lines(self) -> frozenset[int]:
        """Those that make up the title."""
        numbers = [mention.line.number for mention in self.mentions[:1]]
        if self.rules.line is not None:
            numbers.append(self.rules.line)
        return frozenset(numbers)


def _counts_troops(words: list[Term]) -> bool:
    """So that "2 x Swedish Pikemen" names no army, though "1,000 points of Swedes" does."""
    if words and words[0].role == Role.NUMBER and words[0].number <= _MOST_IN_A_COUNT:
        return not any(word.text in ("k", "K", "000") for word in words)
    return any(word.key == "x" for word in words)


def gives_points(line: Plain) -> bool:
    words = words_in(line.text)
    if not any(word.number >= _LEAST_POINTS for word in words):
        return False
    return any(ROLES.get(word.key) in (Role.POINTS, Role.LIMIT) for word in words)


def is_like_a_title(line: Plain) -> bool:
    return len(line.text.split()) <= _MOST_WORDS_IN_A_TITLE or gives_points(line)


def follows_post(mention: Mention) -> bool:
    """Whether the army's name stands where the general's would."""
    first, *_ = words_in(mention.line.text)
    return ROLES.get(first.key) == Role.GENERAL and not mention.is_partial


def _is_after(denials: frozenset[str], terms: list[Term], place: int) -> bool:
    """As in "not the Scots". A mark ends its reach: "Not painted yet, Scots"."""
    for term in reversed(terms[max(place - _REACH_OF_DENIAL, 0) : place]):
        if term.role == Role.MARK and term.key != ":" and term.text != ".":
            return False
        if term.key in denials:
            return True
    return False


@lru_cache(maxsize=4096)
def _rules_keys(text: str) -> tuple[str, ...]:
    """Kept, since an event's entries share most of their lines."""
    text = _QUOTES.sub(" ", text)  # the rules' title may stand in them
    names, words = rules_names(), words_in(text)
    if not names.any_key.search("".join([word.key for word in words])) or _counts_troops(words):
        return ()
    terms = names.phrases.terms(words, text)
    return tuple(
        term.key
        for place, term in enumerate(terms)
        if term.role == Role.ARMY and not _is_after(_NOT_USING, terms, place)
    )


def _rules_in(lines: list[Plain]) -> Rules:
    names = rules_names()
    lines = [line for line in lines if not _COUNTED.match(line.text)]
    found = [(key, line.number) for line in lines for key in _rules_keys(line.text)]
    if not found:
        return Rules()
    systems = [names.systems[key] for key, _ in found if key in names.systems]
    # "Pike and shot" may be a unit or the period, so any other rules that are named come first.
    systems.sort(key=lambda system: system == names.usual)
    variants = (names.variants[key] for key, _ in found if key in names.variants)
    _, first_line = found[0]
    return Rules(next(iter(systems), None), next(variants, None), first_line)


@lru_cache(maxsize=4096)
def _armies_in(text: str, names: ArmyNames) -> tuple[tuple[Term, bool], ...]:
    """Each name of an army, and whether it is another player's."""
    words = words_in(text)
    if _counts_troops(words):
        return ()
    terms = names.phrases.terms(words, text)
    return tuple(
        (term, _is_after(_NOT_MINE, terms, place))
        for place, term in enumerate(terms)
        if term.role == Role.ARMY
    )


@lru_cache(maxsize=1024)
def _lists_called(key: str, text: str, names: ArmyNames) -> list[tuple[Known, bool]]:
    """With the lists of other rules that the name also fits, and whether only in part."""
    named = names.by_key[key]
    called = [(known, False) for known in named]
    words = word_keys(text)
    if len(words) <= 1:
        return called
    systems = {known.system for known in named}
    partial = {known for word in words for known in names.by_key.get(word, ())}
    for known in names.lists:
        if known.system in systems:
            continue
        if names.fits(known, words):
            called.append((known, False))
        elif known in partial:
            called.append((known, True))
    return called


def _is_sure_title(line: Plain, mentions: list[Mention]) -> bool:
    """Unlike "Winter league - post your lists here", with an army's name as one word of many."""
    if gives_points(line) or len(line.text.split()) <= _MOST_WORDS_IN_A_BARE_TITLE:
        return True
    return is_like_a_title(line) and any(" " in mention.term.text for mention in mentions)


class _Reader:
    def __init__(self, names: ArmyNames) -> None:
        self.names = names
        self.foes: set[str] = set()  # the words of armies that are not the writer's

    def _on_line(self, line: Plain) -> Iterator[Mention]:
        for term, is_foe in _armies_in(line.text, self.names):
            if is_foe:
                self.foes.update(word_keys(term.text))
                continue
            for known, is_partial in _lists_called(term.key, term.text, self.names):
                yield Mention(known, line, term, is_partial)

    def spelt_right(self, lines: list[Plain]) -> list[Mention]:
        """No further than a few lines below a title that names an army."""
        mentions: list[Mention] = []
        last = len(lines)
        for place, line in enumerate(lines):
            if place > last:
                break
            found = list(self._on_line(line))
            if found and line.number and _is_sure_title(line, found):
                last = min(last, place + _LINES_AFTER_TITLE)
            mentions += found
        return mentions

    def misspelt(self, line: Plain) -> Iterator[Mention]:
        words = words_in(line.text)
        if _counts_troops(words):
            return
        for word in words:
            if len(word.key) < _SHORTEST_TO_CORRECT or word.key in self.names.by_key:
                continue
            if word.key in ROLES or word.key in MARTIAL:
                continue
            for key in self.names.speller.near(word.key):
                for known in self.names.by_key[key]:
                    yield Mention(known, line, word, is_misspelt=True)

    def words_near(self, mention: Mention, lines: list[Plain]) -> frozenset[str]:
        """Those above the army's name and just below it, which tell like lists apart."""
        head = lines[: lines.index(mention.line) + _LINES_AFTER_TITLE]
        near = {word.key for line in head for word in words_in(line.text)}
        return frozenset(near - self.foes)

    def under_rules(self, system: str, mention: Mention, near: frozenset[str]) -> list[Mention]:
        """The lists of these rules that share a word with the title: "Turks" for "Ottoman"."""
        near -= set(word_keys(library.rule_set(system).name))
        return [
            mention._replace(known=known, is_partial=False)
            for known, words in self.names.words.items()
            if known.system == system and words & near
        ]


def support(mention: Mention, names: ArmyNames, near: frozenset[str]) -> int:
    """How many words of the title are this list's."""
    words = names.words[mention.known] & near
    return len(words if mention.is_partial else words.union(word_keys(mention.term.text)))


def _searched(lines: list[Plain]) -> list[Plain]:
    if len(lines) > 2 * _LINES_SEARCHED:
        lines = lines[:_LINES_SEARCHED] + lines[-_LINES_SEARCHED:]
    return [line for line in lines if line.text and not line.is_row]


def named_in(lines: list[Plain], names: ArmyNames) -> Named:
    lines = _searched(lines)
    reader = _Reader(names)
    rules = _rules_in(lines)
    mentions = reader.spelt_right(lines)
    if not mentions:
        mentions = [mention for line in lines for mention in reader.misspelt(line)]
    if not mentions:
        return Named([], rules, frozenset())
    near = reader.words_near(mentions[0], lines)
    systems = {rules_names().usual, *(mention.known.system for mention in mentions)}
    if rules.system and rules.system not in systems:
        mentions = reader.under_rules(rules.system, mentions[0], near)
    mentions.sort(key=lambda mention: (mention.line.number, -support(mention, names, near)))
    return Named(mentions, rules, near)
