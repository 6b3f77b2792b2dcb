"""Finding the word that a slip of the keys was meant for."""

from collections.abc import Iterable
from functools import lru_cache

_SHORTEST_TO_CORRECT = 4
_SHORTEST_WITH_TWO_SLIPS = 8
_LONGEST_TO_CORRECT = 24


@lru_cache(maxsize=4096)
def _shortened(word: str, slips: int) -> frozenset[str]:
    """Two words are within so many slips of each other if they share one of these."""
    if not slips:
        return frozenset((word,))
    forms = _shortened(word, slips - 1)
    return forms | {form[:cut] + form[cut + 1 :] for form in forms for cut in range(len(form))}


def _slips_allowed(word: str) -> int:
    return 2 if len(word) >= _SHORTEST_WITH_TWO_SLIPS else 1


def _is_within(slips: int, typed: str, known: str) -> bool:
    allowed = _slips_allowed(known)
    # Lengths and letters rule out most words, and cost far less than their shortened forms.
    if not -allowed <= len(typed) - len(known) <= slips:
        return False
    letters, known_letters = set(typed), set(known)
    if len(letters - known_letters) > slips or len(known_letters - letters) > allowed:
        return False
    return not _shortened(typed, slips).isdisjoint(_shortened(known, allowed))


def _closest(near: list[str], typed: str, slips: int) -> list[str]:
    """Less those that are near only because a long word is allowed a slip more."""
    forms = _shortened(typed, slips)
    return [known for known in near if not forms.isdisjoint(_shortened(known, slips))]


class Speller:
    def __init__(self, words: Iterable[str]) -> None:
        self.by_initial: dict[str, list[str]] = {}
        for word in sorted(set(words)):
            if len(word) >= _SHORTEST_TO_CORRECT:
                self.by_initial.setdefault(word[0], []).append(word)
        self.near = lru_cache(maxsize=1024)(self._near)

    def _near(self, word: str) -> list[str]:
        """The words that are fewest slips away, and start alike."""
        if not _SHORTEST_TO_CORRECT <= len(word) <= _LONGEST_TO_CORRECT:
            return []
        alike = self.by_initial.get(word[0], ())
        for slips in range(1, _slips_allowed(word) + 1):
            if near := [known for known in alike if _is_within(slips, word, known)]:
                return _closest(near, word, slips) or near
        return []
