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

# Past this many open brackets the scanner crawls, and the file is refused anyway.
_MOST_BRACKETS = 100

_ODD_SPACE = re.compile("[\u00a0\u0085\u2002-\u200a\u2028\u2029\u202f]")
_LINE_END = re.compile("\r\n?")
_JSON_STRING = r'("(?:[^"\\\n]|\\.)*+"?)(?:(\s*+):)?'

# Hyphens, dashes, the minus sign and bullets; the last two are Word's bullets in its symbol fonts.
_DASHES = "‐‑‒–—―−•‣⁃◦▪●·\uf0b7\uf0a7"
_LIST_MARKER = rf"(?m)^ *+([{_DASHES}])([ \t]|$)"
_VALUE_START = r"(?:^ *+(?:- ++)?|: ++|[\[{,] *+|(?<=”):)"
_VALUE_END = r"(?= *+(?:$|[,:\]}])| ++#)"
_STRAIGHT_QUOTED = r""""(?:[^"\\]|\\.)*+"?|'(?:[^']|'')*+'?"""
_CURLY_QUOTED = r"""[“”„][^“”„"\\\n]*+[”“]|‘(?:[^‘’"\\\n]|’(?=\w| \w))*+’"""
# Saved forces hold nicknames such as “Lambs” bare, so a name that needs no quotes keeps its marks.
_NICKNAME = r"\b(?:name|player): [“”„‘][^“”:#,\[\]{}\n]*[”“’]" + _VALUE_END
_QUOTED_VALUE = (
    rf"(?m){_NICKNAME}|{_VALUE_START}(?:{_STRAIGHT_QUOTED}|({_CURLY_QUOTED}){_VALUE_END})"
)


def _as_yaml_string(found: re.Match[str]) -> str:
    """YAML has no surrogate pairs or raw control characters, and wants a key's colon on the key's line."""
    string, before_colon = found.groups()
    if "\\u" in string or not string.isprintable():
        try:
            escaped = printable(json.loads(string)).encode("unicode_escape").decode()
        except ValueError:
            return found[0]
        string = '"' + escaped.replace('"', '\\"') + '"'
    return string if before_colon is None else f"{string}:{before_colon}"


def _replaced(text: str, characters: Mapping[int, str]) -> str:
    letters = list(text)
    for position, character in characters.items():
        letters[position] = character
    return "".join(letters)


def _scalar_spans(text: str) -> Iterator[range]:
    """Where each key and value lies, as far as the first syntax error."""
    line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    tokens: Iterator[Any] = yaml.scan(text, yaml.CBaseLoader)
    brackets = 0
    try:
        for token in tokens:
            if token.id == "<scalar>":
                start, end = token.start_mark, token.end_mark
                yield range(
                    line_starts[start.line] + start.column, line_starts[end.line] + end.column
                )
            elif token.id in ("[", "{"):
                brackets += 1
            elif token.id in ("]", "}"):
                brackets -= 1
            if brackets > _MOST_BRACKETS:
                return
    except (yaml.YAMLError, UnicodeDecodeError):
        return


def _list_markers(text: str) -> dict[int, str]:
    """The plain character for each place where a dash or a bullet, and the tab after it, starts a line."""
    dashes = {}
    for marker in re.finditer(_LIST_MARKER, text):
        dashes[marker.start(1)] = "-"
        if marker[2] == "\t":
            dashes[marker.start(2)] = " "
    return dashes


def _with_plain_marks(text: str) -> str:
    """Dashes that start an entry and quotes that wrap a whole value. Those inside a name or a note stay."""
    dashes = _list_markers(text)
    quoted = [
        value.span(1) for value in re.finditer(_QUOTED_VALUE, _replaced(text, dashes)) if value[1]
    ]
    marks = dashes | {position: '"' for start, end in quoted for position in (start, end - 1)}
    if not marks:
        return text
    whole_values = set(quoted)
    for span in _scalar_spans(_replaced(text, marks)):
        if (span.start, span.stop) not in whole_values:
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
