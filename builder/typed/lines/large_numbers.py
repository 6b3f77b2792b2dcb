"""Limits that are not written in plain figures: "1k", "1 000" and "six hundred points"."""

import re

from ..words.tables import NUMBERS
from .lines import Plain

_HUNDRED = 100
_THOUSAND = 1000
_ENDINGS = {"": 0, "twenty five": 25, "fifty": 50, "seventy five": 75}
# Each choice starts with one plain letter, which lets the search skip all the others.
_HINT = re.compile(
    r"k(?<=[0-9]k)\b|K(?<=[0-9]K)\b|000(?<=[0-9] 000)"
    r"|hundred|Hundred|HUNDRED|thousand|Thousand|THOUSAND|fifty|Fifty"
)
_IN_THOUSANDS = re.compile(r"(?<![\w.,])([1-9](?:[.,][0-9]{1,2})?)(?:k| 000)(?!\w)", re.IGNORECASE)
_IN_WORDS = re.compile(
    r"\b(?P<count>[a-z]+)[ -](?P<size>hundred|thousand)"
    r"(?:(?: and)?[ -](?P<ending>fifty|twenty[ -]five|seventy[ -]five))?\b",
    re.IGNORECASE,
)
_WITH_A_HALF = re.compile(
    r"\b(?:(?P<before>[a-z]+) and a half thousand|(?P<after>[a-z]+) thousand and a half"
    r"|half(?: of)?[ -]a[ -]thousand)\b",
    re.IGNORECASE,
)
_IN_SHORT_WORDS = re.compile(r"\b([a-z]+)[ -]fifty\b", re.IGNORECASE)
_THOUSANDS_AND_HUNDREDS = re.compile(r"\b([1-9]000) (?:and )?([1-9][0-9]{2})\b")
_OF_POINTS = re.compile(
    r"\b(?:points?|pointer|pts?|limit|max|budget|a side|game|playing|agreed)\b", re.IGNORECASE
)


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


def _from_halves(found: re.Match[str]) -> str:
    word = (found["before"] or found["after"] or "").lower()
    count = 1 if word == "a" else NUMBERS.get(word, 0)
    if word and not count:
        return found.group()
    return str(count * _THOUSAND + _THOUSAND // 2)


def _joined(found: re.Match[str]) -> str:
    return str(int(found[1]) + int(found[2]))


def _from_short_words(found: re.Match[str]) -> str:
    count = NUMBERS.get(found[1].lower())
    return f"{count}50" if count else found.group()


def spelt_figures(text: str) -> str:
    """With such as "one thousand five hundred" and "seven-fifty" in digits."""
    if not _HINT.search(text):
        return text
    text = _WITH_A_HALF.sub(_from_halves, text)
    text = _THOUSANDS_AND_HUNDREDS.sub(_joined, _IN_WORDS.sub(_from_words, text))
    return _IN_SHORT_WORDS.sub(_from_short_words, text)


def in_figures(line: Plain) -> Plain:
    """A name in quotes is left as it is."""
    if not _HINT.search(line.text):
        return line
    is_of_points = _OF_POINTS.search(line.text)
    pieces = line.text.split('"')
    for place in range(0, len(pieces), 2):
        piece = _IN_THOUSANDS.sub(_from_thousands, pieces[place])
        pieces[place] = spelt_figures(piece) if is_of_points else piece
    return line._replace(text='"'.join(pieces))
