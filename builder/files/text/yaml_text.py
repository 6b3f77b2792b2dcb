"""Bytes to a YAML node tree, within stated limits, with syntax errors put plainly."""

import json
import re
from pathlib import Path

import yaml

from ...model.problems import Problem, UserError
from .pasted_text import as_yaml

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
        raise UserError(
            Problem("UNCODED", f"Cannot read it: {error.strerror}. Check the path.", file=str(path))
        ) from None
    except ValueError:
        raise UserError(
            Problem("UNCODED", "No file can have this name. Check the path.", file=str(path))
        ) from None


def decoded(content: bytes) -> str:
    return content.decode(json.detect_encoding(content))


def with_plain_spaces(content: bytes) -> bytes:
    """The file as the parser is given it: YAML in UTF-8, line for line."""
    return as_yaml(decoded(content)).encode()


def _not_text(reason: str, line: int, file: str) -> UserError:
    message = (
        f"This is not plain text in UTF-8 ({reason}). If it is the right file, save it as UTF-8."
    )
    return UserError(Problem("UNCODED", message, line=line, file=file))


def _line_of(error: yaml.MarkedYAMLError, cause: str) -> int:
    opened_earlier = error.context_mark and any(
        sign in cause for sign in ("','", "':'", "end of stream")
    )
    mark = error.context_mark if opened_earlier else error.problem_mark
    return mark.line + 1 if mark else 1


def _syntax_problem(error: yaml.MarkedYAMLError, content: bytes, file: str) -> Problem:
    cause = error.problem or "it is malformed"
    line = _line_of(error, cause)
    text = b"".join(content.splitlines()[line - 1 : line])
    if "tab" in cause.split() or b"\t" in text[: len(text) - len(text.lstrip(b" \t-"))]:
        return Problem(
            "UNCODED", "This line is indented with a tab. Use spaces.", line=line, file=file
        )
    if "nesting depth" in cause:
        return Problem("UNCODED", _TOO_DEEP, line=line, file=file)
    if text.startswith(b"```"):
        return Problem(
            "UNCODED",
            "This line is a Markdown code fence. Remove it, and the one at the end.",
            line=line,
            file=file,
        )
    if comment := re.search(rb"(?m)^[ \t]*+(?://|/\*)", content):
        line = content.count(b"\n", 0, comment.start()) + 1
        return Problem(
            "UNCODED",
            "A comment cannot start with a slash. Start it with #, or remove it.",
            line=line,
            file=file,
        )
    remedy = next(
        (remedy for sign, remedy in _REMEDIES.items() if sign in cause),
        "Check its indentation and quotes.",
    )
    return Problem("UNCODED", f"This is not valid YAML ({cause}). {remedy}", line=line, file=file)


def _refuse_deep_nesting(content: bytes, file: str) -> None:
    # The C composer recurses, and deep nesting crashes it; the event parser does not.
    depth = 0
    for event in yaml.parse(content, yaml.CBaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(
            event, yaml.CollectionEndEvent
        )
        if depth > MOST_DEPTH:
            line = event.start_mark.line + 1 if event.start_mark else None
            raise UserError(Problem("UNCODED", _TOO_DEEP, line=line, file=file))


def compose(content: bytes, file: str, trusted: bool = False) -> yaml.Node | None:
    if len(content) > MOST_BYTES:
        raise UserError(
            Problem(
                "UNCODED",
                f"Larger than {MOST_BYTES:,} bytes. Check that it is the right file.",
                file=file,
            )
        )
    try:
        content = with_plain_spaces(content)
    except UnicodeDecodeError as error:
        raise _not_text(error.reason, content.count(b"\n", 0, error.start) + 1, file) from None
    try:
        if not trusted:
            _refuse_deep_nesting(content, file)
        node: yaml.Node | None = yaml.compose(content, yaml.CBaseLoader)
    except yaml.MarkedYAMLError as error:
        raise UserError(_syntax_problem(error, content, file)) from None
    except UnicodeDecodeError:
        raise UserError(
            Problem(
                "UNCODED",
                "A !tag here is malformed. Put text that starts with ! in quotes.",
                file=file,
            )
        ) from None
    except yaml.reader.ReaderError as error:
        raise _not_text(error.reason, content.count(b"\n", 0, error.position) + 1, file) from None
    return node
