"""A typed list's unread lines, kept in its force file as comments that no check passes over."""

import re

from ...model.force import Unread
from ...model.names import printable
from ...model.problems import Problem
from ..text.yaml_text import decoded

_MARK = "UNREAD:"
_COMMENT = re.compile(rf"\s*#\s*{_MARK}(?P<text>.*)")


def unread_comment(unread: Unread) -> str:
    return f"# {_MARK} {printable(unread.text)}"


def is_unread_comment(line: str) -> bool:
    return _COMMENT.match(line) is not None


def unread_in(content: bytes) -> tuple[Unread, ...]:
    """In a file that is known to parse."""
    text = decoded(content)
    if _MARK not in text:
        return ()
    unread = []
    for number, line in enumerate(text.splitlines(), 1):
        if found := _COMMENT.match(line):
            unread.append(Unread(number, printable(found["text"])))
    return tuple(unread)


def unread_error(unread: Unread, file: str) -> Problem:
    return Problem(
        "unread-line",
        f'"{unread.text}" may be troops, and was left unread in the typed list.',
        f"Add what it means to the force, if anything, and delete its `# {_MARK}` line.",
        file=file,
        line=unread.line,
        subject=unread.text,
    )
