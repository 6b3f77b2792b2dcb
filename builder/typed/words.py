"""A line's text as words, numbers, marks and names in quotes."""

import re
from functools import lru_cache
from typing import NamedTuple

from .tables import Role, key_of

_QUOTED = r"""
    (?<![\w"]) " (?:\\.|[^"\\])* "
  | [“„«] [^“”«»]* [”“»]
  | (?<![\w'’]) ['‘] \w (?:[^'‘’]|['’](?=\w)){0,60} ['’] (?!\w)
"""
QUOTED = re.compile(_QUOTED, re.VERBOSE)
_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f])"
_WORD = re.compile(
    rf"""
    (?P<DETAIL> [(\[] (?i:colou?rs|from|type|note) :[ ]* (?:"(?:\\.|[^"\\])*"|[^"()\[\]]*) [)\]] )
  | (?P<QUOTED> {_QUOTED} )
  | (?P<ORDINAL> [0-9]{{1,3}} (?i:st|nd|rd|th) \b )
  | (?P<NUMBER> [0-9]{{1,2}},[0-9]{{3}}\b | [0-9]{{1,9}} )
  | (?P<UNKNOWN> (?<=[0-9])[xX] | {_LETTER}+ (?:['’`´ʼ]{_LETTER}+)* (?:(?<=s)['’])? | & | × | \* )
  | (?P<MARK> (?<=[a-z])[ ]{{3,}}(?=[A-Z][a-z])
      | (?<!\w)-+ | -+(?!\w) | (?<=[a-z])-(?=[0-9]) | \.+ | [,;:+/|=@()\[\]{{}}–—→?!%\t] )
    """,
    re.VERBOSE,
)
_ROLES_BY_NAME = {role.name: role for role in Role}
_SAME_AS = {"×": "x", "*": "x", "&": "and"}
_SAME_MARK = {
    "[": "(",
    "{": "(",
    "]": ")",
    "}": ")",
    "–": "-",
    "—": "-",
    "→": "-",
    " ": "-",
    "\t": "|",
}


class Term(NamedTuple):
    """A word or, once the vocabulary has been looked in, a run of words with one meaning."""

    role: Role
    key: str
    text: str
    start: int
    end: int
    number: int = 0

    @property
    def is_possessive(self) -> bool:
        return self.role != Role.QUOTED and self.text.lower().endswith(("'s", "’s", "s'", "s’"))

    @property
    def is_capitalised(self) -> bool:
        return self.text[:1].isupper()

    @property
    def is_plural(self) -> bool:
        return self.text.lower().endswith(("s", "men")) and not self.is_possessive


def unquoted(text: str) -> str:
    """What is inside the quotes, if there are any, less its escapes."""
    if not QUOTED.fullmatch(text):
        return text
    return re.sub(r"\\([^\w\s]|_)", r"\1", text[1:-1]).replace("@\u200b", "@")


def in_quotes(text: str) -> str:
    return '"' + re.sub(r'(["\\])', r"\\\1", text) + '"'


def _term(found: re.Match[str]) -> Term:
    role, text = _ROLES_BY_NAME[found.lastgroup or ""], found.group()
    key, number = "", 0
    if text == "à":
        role, key = Role.MARK, "@"
    elif role == Role.UNKNOWN:
        key = _SAME_AS.get(text) or key_of(text)
    elif role == Role.MARK:
        key = _SAME_MARK.get(text[0], text[0])
    elif role in (Role.NUMBER, Role.ORDINAL):
        key = text.lower()
        number = int(re.sub(r"\D", "", text))
    return Term(role, key, text, found.start(), found.end(), number)


@lru_cache(maxsize=256)
def words_in(text: str) -> list[Term]:
    """Kept, since a line is searched for the army before it is read. Not to be changed."""
    return [_term(found) for found in _WORD.finditer(text)]
