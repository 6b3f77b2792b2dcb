"""The net for signs that the reader passes over, though they may change a line of troops."""

import re
from collections.abc import Iterable

from ..battalias.draft import Draft
from ..units.troops import DoubtError
from ..words.words import QUOTED

_HINT = re.compile(r"[0-9][.,][0-9]|[0-9] ?\+ ?[0-9]|~")
_FRACTION = re.compile(r"(?<![\w.,])(?P<whole>[0-9])[.,](?P<part>[2-9]|[27]5) ?x? [^\W\d]")
_SUM = re.compile(r"(?:^|[:,;])\W*[1-5] ?\+ ?[1-5] ?x? [^\W\d]")
_IN_TILDES = re.compile(r"~ +[^~]*[^\W\d][^~]* ~")


def _is_fraction(text: str, texts: Iterable[str]) -> bool:
    """As "1.5 cavalry" is, unless it is numbered so, with a 1.4 or a 1.1 before it."""
    found = _FRACTION.search(text)
    if found is None:
        return False
    fellow = re.compile(rf"\W*{found['whole']}[.,](?:1|{int(found['part']) - 1})\b")
    return not any(map(fellow.match, texts))


def _doubt_of(text: str, texts: Iterable[str]) -> str | None:
    if _IN_TILDES.search(text):
        return "It may be struck out."
    if _SUM.search(text):
        return "Its count is a sum, and must be one number."
    if _is_fraction(text, texts):
        return "Its count is not a whole number."
    return None


def doubt_signs(draft: Draft, texts: dict[int, str]) -> None:
    """The texts are as written, margins and all, by the number of the line."""
    for troops in draft.troops:
        line = troops.entry.line or 0
        text = texts.get(line, "")
        if not _HINT.search(text):
            continue
        if doubt := _doubt_of(QUOTED.sub("name", text), texts.values()):
            draft.doubts.setdefault(line, DoubtError(doubt))
