"""Bytes to a YAML node tree, within stated limits, with syntax errors put plainly."""

import re
from pathlib import Path
from typing import Any

import yaml

from ..model.problems import Problem, UserError

MOST_BYTES = 1_000_000
MOST_DEPTH = 20

_TOO_DEEP = f"Nested more than {MOST_DEPTH} levels deep. Check the brackets."
_REMEDIES = {
    "mapping values are not allowed": "Check this line's indentation, and put any text that holds a colon in quotes.",
    "did not find expected key": "Line this up with the entries above it, and check its quotes.",
    "did not find expected '-'": "Line this up with the dashes above it.",
    "did not find expected ','": "Close the bracket, and put any text that holds a colon or bracket in quotes.",
    "could not find expected ':'": "Write `key: value`, with a space after the colon, or start the line with `- `.",
    "unexpected end of stream": "Close the quotation mark.",
    "another document": "Keep one force or list in a file, and remove the `---` line.",
    "undefined alias": "Put text that starts with * in quotes.",
    "cannot start any token": "Put text that starts with a symbol in quotes.",
    "second occurrence": "Two anchors have the same &name. Rename one.",
    "invalid Unicode character escape": "Type the character itself, in place of its \\u escapes.",
    "unknown escape": "Use single quotes around text that holds a backslash.",
}


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise UserError(Problem(f"Cannot read it: {error.strerror}. Check the path.", file=str(path))) from None


def with_plain_spaces(content: bytes) -> bytes:
    """Pasted text has no-break spaces and line separators, which YAML does not take for spaces."""
    return content if b"\0" in content else re.sub("\u00a0|\u0085|\u2028|\u2029".encode(), b" ", content)


def decoded(content: bytes) -> str:
    """The text of a file that has been parsed, in the encoding that the parser found."""
    opening: Any = next(yaml.scan(content, yaml.CBaseLoader))
    return content.decode(opening.encoding or "utf-8").removeprefix("\ufeff")


def _syntax_problem(error: yaml.MarkedYAMLError, content: bytes, file: str) -> Problem:
    cause = error.problem or "it is malformed"
    opened_earlier = error.context_mark and any(each in cause for each in ("','", "':'", "end of stream"))
    mark = error.context_mark if opened_earlier else error.problem_mark
    line = mark.line + 1 if mark else 1
    text = b"".join(content.splitlines()[line - 1 : line])
    if "tab" in cause.split() or b"\t" in text[: len(text) - len(text.lstrip(b" \t-\0"))]:
        return Problem("This line is indented with a tab. Use spaces.", line, file)
    if "nesting depth" in cause:
        return Problem(_TOO_DEEP, line, file)
    if text.startswith(b"```"):
        return Problem("This line is a Markdown code fence. Remove it, and the one at the end.", line, file)
    remedy = next((remedy for sign, remedy in _REMEDIES.items() if sign in cause), "Check its indentation and quotes.")
    return Problem(f"This is not valid YAML ({cause}). {remedy}", line, file)


def _refuse_deep_nesting(content: bytes, file: str) -> None:
    # The C composer recurses, and deep nesting crashes it; the event parser does not.
    depth = 0
    for event in yaml.parse(content, yaml.CBaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MOST_DEPTH:
            line = event.start_mark.line + 1 if event.start_mark else None
            raise UserError(Problem(_TOO_DEEP, line, file))


def compose(content: bytes, file: str, trusted: bool = False) -> yaml.Node | None:
    if len(content) > MOST_BYTES:
        raise UserError(Problem(f"Larger than {MOST_BYTES:,} bytes. Check that it is the right file.", file=file))
    content = with_plain_spaces(content)
    try:
        if not trusted:
            _refuse_deep_nesting(content, file)
        node: yaml.Node | None = yaml.compose(content, yaml.CBaseLoader)
    except yaml.MarkedYAMLError as error:
        raise UserError(_syntax_problem(error, content, file)) from None
    except UnicodeDecodeError:
        raise UserError(
            Problem("A !tag here is malformed. Put text that starts with ! in quotes.", file=file)
        ) from None
    except yaml.reader.ReaderError as error:
        message = f"This is not plain text in UTF-8 ({error.reason}). If it is the right file, save it as UTF-8."
        raise UserError(Problem(message, content.count(b"\n", 0, error.position) + 1, file)) from None
    return node
