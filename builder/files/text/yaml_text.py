"""Bytes to a YAML node tree, within stated limits."""

import json
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import yaml

from ...model.problems import Problem, UserError
from .pasted_text import as_yaml
from .syntax_errors import MOST_DEPTH, syntax_problem, too_deep
from .yaml_engine import LOADER_LIMITS_DEPTH, Loader

MOST_BYTES = 1_000_000


def read_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    """One byte past the limit is enough to refuse a file that is too large."""
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except IsADirectoryError:
        problem = Problem("is-a-folder", "This is a folder.", "Name one of its files.")
    except OSError as error:
        problem = Problem("cannot-read", f"Cannot read it: {error.strerror}.", "Check the path.")
    except ValueError:
        problem = Problem("impossible-file-name", "No file can have this name.", "Check the path.")
    raise UserError(problem.at(str(path), None))


def decoded(content: bytes) -> str:
    return content.decode(json.detect_encoding(content))


def with_plain_spaces(content: bytes) -> bytes:
    """The file as the parser is given it: YAML in UTF-8, line for line."""
    return as_yaml(decoded(content)).encode()


def _not_text(reason: str) -> Problem:
    return Problem(
        "not-text",
        f"This is not plain text in UTF-8 ({reason}).",
        "If it is the right file, save it as UTF-8.",
    )


def _line_of_control_character(content: bytes) -> int:
    # The parser's own position is in bytes or in characters, by which parser it is.
    text = content.decode()
    control = yaml.reader.Reader.NON_PRINTABLE.search(text)
    return text.count("\n", 0, control.start()) + 1 if control else 1


def refuse_too_large(content: bytes, file: str) -> None:
    if len(content) > MOST_BYTES:
        problem = Problem(
            "file-too-large",
            f"Larger than {MOST_BYTES:,} bytes.",
            "Check that it is the right file.",
            file=file,
            figures={"most": MOST_BYTES},
        )
        raise UserError(problem)


def _refuse_deep_nesting(content: bytes, file: str) -> None:
    # The composer recurses, and deep nesting crashes it; the event parser does not.
    depth = 0
    for event in yaml.parse(content, Loader):
        if isinstance(event, yaml.CollectionEndEvent):
            depth -= 1
        elif isinstance(event, yaml.CollectionStartEvent):
            depth += 1
            if depth > MOST_DEPTH:
                line = event.start_mark.line + 1 if event.start_mark else None
                raise UserError(too_deep().at(file, line))


@lru_cache(maxsize=1)
def tree_of(content: bytes) -> yaml.Node | None:
    """The last is kept, since a file that has been read is next searched for its comments."""
    node: yaml.Node | None = yaml.compose(content, Loader)
    return node


def _shallow_tree_of(content: bytes, file: str) -> yaml.Node | None:
    if LOADER_LIMITS_DEPTH:
        # A faulty file goes the long way, so that both loaders find the same fault first.
        with suppress(yaml.YAMLError):
            return tree_of(content)
    _refuse_deep_nesting(content, file)
    return tree_of(content)


def compose(content: bytes, file: str, trusted: bool = False) -> yaml.Node | None:
    """A trusted file is a bundled one, which needs no tidying and is never nested deeply."""
    refuse_too_large(content, file)
    try:
        if not trusted:
            content = with_plain_spaces(content)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise UserError(_not_text(error.reason).at(file, line)) from None

    try:
        return tree_of(content) if trusted else _shallow_tree_of(content, file)
    except yaml.MarkedYAMLError as error:
        problem = syntax_problem(error, content, file)
    except UnicodeDecodeError:
        problem = Problem(
            "malformed-tag",
            "A !tag here is malformed.",
            "Put text that starts with ! in quotes.",
            file=file,
        )
    except yaml.reader.ReaderError:
        problem = _not_text("control characters are not allowed")
        problem = problem.at(file, _line_of_control_character(content))
    raise UserError(problem)
