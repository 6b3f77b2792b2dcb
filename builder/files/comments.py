"""Carrying a player's comments from one version of a file to the next."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import yaml

from ..model.names import printable
from .yaml_text import decoded, with_plain_spaces


class Comment(NamedTuple):
    line: int
    text: str
    alone: bool  # nothing else is on its line


def comments_in(content: bytes) -> list[Comment]:
    content = with_plain_spaces(content)
    tokens: list[Any] = list(yaml.scan(content, yaml.CBaseLoader))
    lines = decoded(content).splitlines()
    # What follows a line's last token is a comment, or blank.
    written: dict[int, int] = {}
    for start, end in ((token.start_mark, token.end_mark) for token in tokens):
        if (start.line, start.column) != (end.line, end.column):
            written.update({line: len(lines[line]) for line in range(start.line, min(end.line, len(lines)))})
            written[end.line] = end.column
    rests = ((number, line[written.get(number, 0) :].strip()) for number, line in enumerate(lines))
    return [Comment(number + 1, printable(rest), number not in written) for number, rest in rests if rest[:1] == "#"]


def with_comments(lines: Sequence[tuple[str, int | None]], comments: Sequence[Comment]) -> Iterator[str]:
    """Each new line comes with the old line that it stands for, if any. A comment keeps to the line it was beside."""
    origins = sorted({origin for _, origin in lines if origin})
    waiting: dict[int | None, list[Comment]] = {}
    for comment in comments:
        waiting.setdefault(next((each for each in origins if each >= comment.line), None), []).append(comment)
    for text, origin in lines:
        beside = ""
        for comment in waiting.pop(origin, ()) if origin else ():
            if comment.line == origin and not comment.alone:
                beside = f"  {comment.text}"
            else:
                yield text[: len(text) - len(text.lstrip())] + comment.text
        yield text + beside
    yield from (comment.text for comment in waiting.get(None, ()))
