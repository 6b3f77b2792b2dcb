"""Advice on text that YAML ends at a #, as in `name: Army #2`."""

import re
from collections.abc import Iterator

import yaml

from ...model.names import printable
from ...model.problems import Problem

# The keys whose values are free text. A comment after an id or a number cuts nothing short.
_TEXT_KEYS = {"name", "player", "general", "commander", "note", "summary", "motto", "description"}
# A comment is set off by a space after its #, or by a wider gap. A number is suspect either way.
_MORE_TEXT = re.compile(r" #[^\s#]|\s+#[0-9]| # [0-9]+$")
# A quick look at the bytes, UTF-16 too, spares most files the search.
_SUSPECT = re.compile(rb"#\0?(?:[^\s#]| \0?[0-9])")


def _advice(key: str, kept: str, rest: str) -> str:
    whole = printable(kept + rest).replace("'", "''")
    return (
        f'`{key}` is read as "{printable(kept)}", since # starts a comment. '
        f"To keep it all, write `{key}: '{whole}'`. "
        "For a comment, put two spaces before the # and one after."
    )


def text_cut_short(content: bytes, file: str) -> Iterator[Problem]:
    """In a file that is known to parse."""
    if not _SUSPECT.search(content):
        return
    from .comments import notes_in

    for table in notes_in(content).family():
        for key, notes in table.keys.items():
            is_plain = isinstance(notes.value, yaml.ScalarNode) and not notes.value.style
            if key in _TEXT_KEYS and is_plain and _MORE_TEXT.match(notes.beside):
                yield Problem(
                    "UNCODED",
                    _advice(key, notes.value.value, notes.beside),
                    line=notes.line,
                    file=file,
                    severity="advice",
                )
