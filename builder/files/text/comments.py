"""The comments and blank lines of a YAML file, and what they are about."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import yaml

from .yaml_text import decoded, with_plain_spaces

_BLOCK_SCALAR_SIGN = re.compile(r"[|>][-+0-9]*")


class Line(NamedTuple):
    code: str
    comment: str  # with the gap before it

    @property
    def indent(self) -> int:
        whole = self.code + self.comment
        return len(whole) - len(whole.lstrip())


class Remark(NamedTuple):
    """A line that holds only a comment, or nothing."""

    text: str
    inset: int | None = None  # from what it is about; None at the margin


@dataclass(eq=False)
class Notes:
    """What is written around one key or one item of a list, or around the whole file."""

    line: int = 0
    indent: int = 0
    owner: "Notes | None" = None
    value: Any = None  # its YAML node
    above: list[Remark] = field(default_factory=list)
    beside: str = ""
    below: list[Remark] = field(default_factory=list)
    keys: "dict[str, Notes]" = field(default_factory=dict)
    items: "list[Notes]" = field(default_factory=list)

    @property
    def parts(self) -> "list[Notes]":
        return [*self.keys.values(), *self.items]

    def family(self) -> "Iterator[Notes]":
        """Itself and all that is in it, in the file's order."""
        yield self
        for part in self.parts:
            yield from part.family()

    def lineage(self) -> "list[Notes]":
        """Itself, then all that it is in."""
        return [self, *self.owner.lineage()] if self.owner else [self]

    def has_inner_notes(self) -> bool:
        return any(
            part.above or part.beside or part.below or part.has_inner_notes() for part in self.parts
        )

    def has_comments(self) -> bool:
        return any(
            part.beside or any(remark.text for remark in part.above + part.below)
            for part in self.family()
        )


def _lines(content: bytes) -> list[Line]:
    texts = decoded(content).splitlines()
    # What follows a line's last token is a comment, or blank.
    ends: dict[int, int] = {}
    tokens: Iterator[Any] = yaml.scan(content, yaml.CBaseLoader)
    for token in tokens:
        start, end = token.start_mark, token.end_mark
        if (start.line, start.column) == (end.line, end.column):
            continue
        for number in range(start.line, end.line):
            ends[number] = len(texts[number])
        ends[end.line] = end.column
        if start.line < end.line and (
            sign := _BLOCK_SCALAR_SIGN.match(texts[start.line], start.column)
        ):
            ends[start.line] = sign.end()
    return [
        Line(text[: ends.get(at, 0)], text[ends.get(at, 0) :].rstrip())
        for at, text in enumerate(texts)
    ]


def _is_blank(node: yaml.Node) -> bool:
    if isinstance(node, yaml.MappingNode):
        return not any(value.value for _, value in node.value)
    return not node.value


def _outline(notes: Notes, lines: list[Line], seen: set[yaml.Node]) -> None:
    """Give the notes a part for everything in their value. What an alias repeats is in its first place only."""
    node = notes.value
    if node in seen:
        return
    seen.add(node)
    if isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            part = Notes(key.start_mark.line + 1, key.start_mark.column, notes, value)
            notes.keys[re.sub("[ -]", "_", str(key.value).lower())] = part
            _outline(part, lines, seen)
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            if item not in seen and not _is_blank(item):
                notes.items.append(
                    Notes(item.start_mark.line + 1, lines[item.start_mark.line].indent, notes, item)
                )
                _outline(notes.items[-1], lines, seen)


def _remark(line: Line, about: Notes) -> Remark:
    return Remark(line.comment.lstrip(), line.indent - about.indent if line.indent else None)


def _closed_by(line: Line, before: Notes, after: Notes | None) -> Notes | None:
    """What a comment is the end of, if it is indented under what came before and not with what follows."""
    if after and line.indent <= after.indent:
        return None
    still_open = after.lineage() if after else []
    closed = (notes for notes in before.lineage() if notes.owner and notes not in still_open)
    return next((notes for notes in closed if notes.indent < line.indent), None)


def _share_out(waiting: list[Line], before: Notes, after: Notes | None, top: Notes) -> None:
    """Give the lines between two things to one or the other. The file keeps its header and its footer."""
    if before is top:
        top.above += [_remark(line, top) for line in waiting]
        return
    given = 0
    for position, line in enumerate(waiting, 1):
        if not line.comment:
            continue
        if not (ended := _closed_by(line, before, after)):
            break
        ended.below += [_remark(other, ended) for other in waiting[given:position]]
        before, given = ended, position
    if after:
        after.above += [_remark(line, after) for line in waiting[given:]]
    else:
        top.below += [_remark(line, top) for line in waiting[given:]]


def _subject(starting: list[Notes]) -> Notes:
    """What a comment at the end of a line is about: the line's first thing, or the key that follows a dash."""
    first = starting[0]
    follows_dash = first.keys and not first.value.flow_style
    return starting[1] if follows_dash and len(starting) > 1 else first


def notes_in(content: bytes) -> Notes:
    """Of a file that is known to parse."""
    content = with_plain_spaces(content)
    lines = _lines(content)
    top = Notes(value=yaml.compose(content, yaml.CBaseLoader))
    _outline(top, lines, set())
    starts: dict[int, list[Notes]] = {}
    for notes in top.family():
        starts.setdefault(notes.line, []).append(notes)
    before = top
    waiting: list[Line] = []
    for number, line in enumerate(lines, 1):
        if starting := starts.get(number):
            _share_out(waiting, before, starting[0], top)
            _subject(starting).beside = line.comment
            before, waiting = _subject(starting), []
        elif line.comment or not line.code:
            waiting.append(line)
    while waiting and not waiting[-1].comment:
        waiting.pop()
    _share_out(waiting, before, None, top)
    return top
