"""Text from a word processor, or from a program that writes JSON, as the YAML that was meant.

Every line stays where it was, so line numbers and comments still hold.
"""

import json
import re
from collections.abc import Iterator, Mapping
from itertools import accumulate
from typing import Any

import yaml

from ...model.names import printable
from .yaml_engine import Loader

# Past this many open brackets the scanner crawls, and the file is refused anyway.
_MOST_BRACKETS = 100

_ODD_SPACE = re.compile("[\u00a0\u0085\u2002-\u200a\u2028\u2029\u202f]")
_LINE_END = re.compile("\r\n?")
# A string and, if it is a key, the gap before its colon.
_JSON_STRING = r'("(?:[^"\\\n]|\\.)*+"?)(?:(\s*+):)?'

# Hyphens, dashes, the minus sign and bullets; the last two are Word's bullets in its symbol fonts.
_DASHES = "‐‑‒–—―−•‣⁃◦▪●·\uf0b7\uf0a7"
_LIST_MARKER = rf"(?m)^ *+(?P<dash>[{_DASHES}])(?P<gap>[ \t]|$)"

# A value starts a line, or follows a dash, a colon, a bracket or a comma.
_VALUE_START = r"(?:^ *+(?:- ++)?|: ++|[\[{,] *+|(?<=”):)"
_VALUE_END = r"(?= *+(?:$|[,:\]}])| ++#)"
_STRAIGHT_QUOTED = r""""(?:[^"\\]|\\.)*+"?|'(?:[^']|'')*+'?"""
_CURLY_QUOTED = r"""[“”„][^“”„"\\\n]*+[”“]|‘(?:[^‘’"\\\n]|’(?=\w| \w))*+’"""
# Saved forces hold nicknames such as “Lambs” bare, so a name that needs no quotes keeps its marks.
_NICKNAME = r"\b(?:name|player): [“”„‘][^“”:#,\[\]{}\n]*[”“’]" + _VALUE_END
# Only the group `curly` is wanted. The rest is matched so that the search passes over it.
_QUOTED_VALUE = (
    rf"(?m){_NICKNAME}"
    rf"|{_VALUE_START}(?:{_STRAIGHT_QUOTED}|(?P<curly>{_CURLY_QUOTED}){_VALUE_END})"
)


def _as_yaml_string(found: re.Match[str]) -> str:
    """YAML has no surrogate pairs or raw control characters, and keeps a key with its colon."""
    string, before_colon = found.groups()
    if "\\u" in string or not string.isprintable():
        try:
            escaped = printable(json.loads(string)).encode("unicode_escape").decode()
        except ValueError:
            return found[0]
        string = '"' + escaped.replace('"', '\\"') + '"'
    if before_colon is None:
        return string
    return f"{string}:{before_colon}"


def _replaced(text: str, characters: Mapping[int, str]) -> str:
    letters = list(text)
    for position, character in characters.items():
        letters[position] = character
    return "".join(letters)


def _scalar_spans(text: str) -> Iterator[range]:
    """Where each key and value lies, as far as the first syntax error."""
    line_lengths = (len(line) + 1 for line in text.split("\n"))
    line_starts = list(accumulate(line_lengths, initial=0))
    tokens: Iterator[Any] = yaml.scan(text, Loader)
    brackets = 0
    try:
        for token in tokens:
            if token.id == "<scalar>":
                start = line_starts[token.start_mark.line] + token.start_mark.column
                end = line_starts[token.end_mark.line] + token.end_mark.column
                yield range(start, end)
            elif token.id in ("[", "{"):
                brackets += 1
            elif token.id in ("]", "}"):
                brackets -= 1
            if brackets > _MOST_BRACKETS:
                return
    except (yaml.YAMLError, UnicodeDecodeError):
        return


def _list_markers(text: str) -> dict[int, str]:
    """Plain characters, by position, for a dash or bullet that starts a line, and its tab."""
    plain = {}
    for marker in re.finditer(_LIST_MARKER, text):
        plain[marker.start("dash")] = "-"
        if marker["gap"] == "\t":
            plain[marker.start("gap")] = " "
    return plain


def _curly_quoted_spans(text: str) -> set[tuple[int, int]]:
    return {value.span("curly") for value in re.finditer(_QUOTED_VALUE, text) if value["curly"]}


def _with_plain_marks(text: str) -> str:
    """Makes plain the dashes that start an entry, and the quotes that wrap a whole value."""
    marks = _list_markers(text)
    quoted_spans = _curly_quoted_spans(_replaced(text, marks))
    for start, end in quoted_spans:
        marks[start] = '"'
        marks[end - 1] = '"'
    if not marks:
        return text

    # Those that prove to be inside a name or a note stay as they were.
    for span in _scalar_spans(_replaced(text, marks)):
        if (span.start, span.stop) not in quoted_spans:
            for position in span:
                marks.pop(position, None)
    return _replaced(text, marks)


def as_yaml(text: str) -> str:
    text = _LINE_END.sub("\n", text)
    if not text.isascii():
        text = _ODD_SPACE.sub(" ", text)
        if any(mark in text for mark in f"{_DASHES}“”‘"):
            text = _with_plain_marks(text)
    if text.lstrip().startswith("{"):
        text = re.sub(_JSON_STRING, _as_yaml_string, text.replace("\t", " "))
    return text
