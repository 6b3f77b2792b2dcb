"""Limits that are not written in plain figures: "1k", "1 000" and "six hundred points"."""

import re

from .lines import Plain
from .tables import NUMBERS

_HUNDRED = 100
_THOUSAND = 1000
_ENDINGS = {"": 0, "twenty five": 25, "fifty": 50, "seventy five": 75}
_HINT = re.compile(r"[0-9][kK]\b|[0-9] 000|[hH]undred|[tT]housand|HUNDRED|THOUSAND")
_IN_THOUSANDS = re.compile(r"(?<![\w.,])([1-9](?:[.,][0-9]{1,2})?)(?:k| 000)(?!\w)", re.IGNORECASE)
_IN_WORDS = re.compile(
    r"\b(?P<count>[a-z]+)[ -](?P<size>hundred|thousand)"
    r"(?:(?: and)?[ -](?P<ending>fifty|twenty[ -]five|seventy[ -]five))?\b",
    re.IGNORECASE,
)
_OF_POINTS = re.compile(r"\b(?:points?|pts?|limit)\b", re.IGNORECASE)


def _from_thousands(found: re.Match[str]) -> str:
    return str(round(float(found[1].replace(",", ".")) * _THOUSAND))


def _from_words(found: re.Match[str]) -> str:
    word = found["count"].lower()
    count = 1 if word == "a" else NUMBERS.get(word)
    if count is None:
        return found.group()
    size = _HUNDRED if found["size"].lower() == "hundred" else _THOUSAND
    ending = (found["ending"] or "").lower().replace("-", " ")
    return str(count * size + _ENDINGS[ending])


def in_figures(line: Plain) -> Plain:
    """A line with a name in quotes is left as it is."""
    if not _HINT.search(line.text) or '"' in line.text:
        return line
    text = _IN_THOUSANDS.sub(_from_thousands, line.text)
    if _OF_POINTS.search(text):
        text = _IN_WORDS.sub(_from_words, text)
    return line._replace(text=text)
