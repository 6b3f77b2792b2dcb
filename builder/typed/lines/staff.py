"""A line of several commanders, as in "Commanders: Hopton (general), Rupert (horse)"."""

import re
from collections.abc import Iterator

from ..words.tables import ROLES, Role, keys
from ..words.words import words_in
from .lines import Plain

_LABEL = re.compile(r"(?:commanders|officers|generals|leaders|command|staff) ?[:–—-] ", re.I)
_MAN = re.compile(r"([^(),;:]+)\(([^(),]+)(,[^()]+)?\)[,;.]? ?(?:and |& )?")
_IDLE = keys("the of")
_PLACES = frozenset((Role.ARM, Role.GROUP, Role.ORDINAL))


def _label_for(post: str) -> str | None:
    """As it would stand before his name, on a line of his own."""
    words = [word for word in words_in(post) if word.key not in _IDLE]
    roles = {ROLES.get(word.key, word.role) for word in words}
    if Role.GENERAL in roles or post.lower() in ("c-in-c", "cinc"):
        return post
    if roles and roles <= _PLACES:
        return f"{post} commander"
    return None


def _men_in(line: Plain) -> list[Plain]:
    """None, unless every name has a post in brackets."""
    label = _LABEL.match(line.text)
    if label is None:
        return []
    men = []
    start = label.end()
    while start < len(line.text):
        man = _MAN.match(line.text, start)
        post = _label_for(man[2]) if man else None
        if man is None or post is None:
            return []
        men.append(line._replace(text=f"{post}: {man[1].strip()}{man[3] or ''}"))
        start = man.end()
    return men


def with_staff_apart(lines: list[Plain]) -> Iterator[Plain]:
    for line in lines:
        yield from _men_in(line) or [line]
