"""The comments and blank lines of a YAML file, and what they are about."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import yaml

from .schemas import plain_key
from .yaml_engine import Loader
from .yaml_text import tree_of, with_plain_spaces

_BLOCK_SCALAR_SIGN = re.compile(r"[|>][-+0-9]*")


class _Line(NamedTuple):
    code: str
    comment: str  # with the gap before it
    is_code: bool  # as even a blank line is, within a text of several lines

    @property
    def indent(self) -> int:
        whole = self.code + self.comment
        return len(whole) - len(whole.lstrip())


class CommentLine(NamedTuple):
    """A line that holds only a comment, or nothing."""

    text: str
    inset: int | None = None  # from what it is about; None at the margin


@dataclass(eq=False)
class Comments:
    """What is written around one key or one item of a list, or around the whole file."""

    line: int = 0
    indent: int = 0
    owner: "Comments | None" = None
    node: Any = None  # the YAML of its value
    above: list[CommentLine] = field(default_factory=list)
    beside: str = ""
    below: list[CommentLine] = field(default_factory=list)
    keys: "dict[str, Comments]" = field(default_factory=dict)
    items: "list[Comments]" = field(default_factory=list)

    @property
    def parts(self) -> "list[Comments]":
        return [*self.keys.values(), *self.items]

    def and_all_within(self) -> "Iterator[Comments]":
        """Itself and all that is in it, in the file's order."""
        yield self
        for part in self.parts:
            yield from part.and_all_within()

    def and_its_owners(self) -> "list[Comments]":
        """Itself, then all that it is in."""
        if self.owner is None:
            return [self]
        return [self, *self.owner.and_its_owners()]

    def has_any_within(self) -> bool:
        """Whether one of its parts has a comment or a blank line."""
        return any(
            part.above or part.beside or part.below or part.has_any_within() for part in self.parts
        )

    def has_comments(self) -> bool:
        """Whether it has more than blank lines."""
        for part in self.and_all_within():
            if part.beside or any(line.text for line in part.above + part.below):
                return True
        return False


def _code_widths(content: bytes, texts: list[str]) -> dict[int, int]:
    """Where each line's last token ends, by the line's index. The rest is a comment or blank."""
    widths: dict[int, int] = {}
    tokens: Iterator[Any] = yaml.scan(content, Loader)
    for token in tokens:
        start, end = token.start_mark, token.end_mark
        if (start.line, start.column) == (end.line, end.column):
            continue
        if end.column:
            widths[end.line] = end.column
        if start.line == end.line:
            continue
        # The blank lines that follow a block of text are no part of it.
        last = end.line
        while not end.column and not texts[last - 1].strip():
            last -= 1
        for index in range(start.line, last):
            widths[index] = len(texts[index])
        # A comment may follow the | or > that opens a block of text.
        if sign := _BLOCK_SCALAR_SIGN.match(texts[start.line], start.column):
            widths[start.line] = sign.end()
    return widths


def _is_all_code(text: str) -> bool:
    return "#" not in text and bool(text.strip())


def _evident_widths(texts: list[str]) -> dict[int, int] | None:
    """Scanning is slow, and needless if comments and blank lines only surround the rest."""
    code = [index for index, text in enumerate(texts) if _is_all_code(text)]
    if not code or code[-1] - code[0] >= len(code):
        return None
    around = texts[: code[0]] + texts[code[-1] + 1 :]
    if any(text and not text.startswith("#") for text in around):
        return None
    return {index: len(texts[index]) for index in code}


def _lines(content: bytes) -> list[_Line]:
    texts = content.decode("utf-8-sig").splitlines()
    code_widths = _evident_widths(texts) or _code_widths(content, texts)
    lines = []
    for index, text in enumerate(texts):
        width = code_widths.get(index, 0)
        lines.append(_Line(text[:width], text[width:].rstrip(), index in code_widths))
    return lines


def _is_blank(node: yaml.Node) -> bool:
    if isinstance(node, yaml.MappingNode):
        return not any(value.value for _, value in node.value)
    return not node.value


def _add_parts(owner: Comments, lines: list[_Line], seen: set[yaml.Node]) -> None:
    """Give it a part for everything in its value. What an alias repeats has only one place."""
    node = owner.node
    if node in seen:
        return
    seen.add(node)
    if isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            part = Comments(key.start_mark.line + 1, key.start_mark.column, owner, value)
            owner.keys[plain_key(str(key.value))] = part
            _add_parts(part, lines, seen)
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            if item in seen or _is_blank(item):
                continue
            index = item.start_mark.line
            part = Comments(index + 1, lines[index].indent, owner, item)
            owner.items.append(part)
            _add_parts(part, lines, seen)


def _comment_lines(lines: list[_Line], about: Comments) -> list[CommentLine]:
    return [
        CommentLine(line.comment.lstrip(), line.indent - about.indent if line.indent else None)
        for line in lines
    ]


def _closed_by(line: _Line, before: Comments, after: Comments | None) -> Comments | None:
    """What a comment ends, if it is indented under what came before and not with what follows."""
    if after and line.indent <= after.indent:
        return None
    still_open = after.and_its_owners() if after else []
    for part in before.and_its_owners():
        if part.owner and part not in still_open and part.indent < line.indent:
            return part
    return None


def _share_out(
    waiting: list[_Line], before: Comments, after: Comments | None, whole_file: Comments
) -> None:
    """Give the lines between two things to one or the other. The file has its header and footer."""
    if before is whole_file:
        whole_file.above += _comment_lines(waiting, whole_file)
        return
    given = 0
    for position, line in enumerate(waiting, 1):
        if not line.comment:
            continue
        closed = _closed_by(line, before, after)
        if closed is None:
            break
        closed.below += _comment_lines(waiting[given:position], closed)
        before = closed
        given = position
    if after:
        after.above += _comment_lines(waiting[given:], after)
    else:
        whole_file.below += _comment_lines(waiting[given:], whole_file)


def _subject(starting: list[Comments]) -> Comments:
    """What a comment at a line's end is about: the line's first thing, or the key after a dash."""
    first, *others = starting
    has_key_after_dash = first.keys and not first.node.flow_style
    if has_key_after_dash and others:
        return others[0]
    return first


def comments_in(content: bytes) -> Comments:
    """Of a file that is known to parse."""
    content = with_plain_spaces(content)
    lines = _lines(content)
    whole_file = Comments(node=tree_of(content))
    _add_parts(whole_file, lines, set())

    parts_by_line: dict[int, list[Comments]] = {}
    for part in whole_file.and_all_within():
        parts_by_line.setdefault(part.line, []).append(part)

    before = whole_file
    waiting: list[_Line] = []
    for number, line in enumerate(lines, 1):
        if starting := parts_by_line.get(number):
            _share_out(waiting, before, starting[0], whole_file)
            waiting = []
            before = _subject(starting)
            before.beside = line.comment
        elif line.comment or not line.is_code:
            waiting.append(line)

    while waiting and not waiting[-1].comment:
        waiting.pop()
    _share_out(waiting, before, None, whole_file)
    return whole_file
