"""Data as lines of YAML, with a player's comments back in their places."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

import yaml

from .comments import CommentLine, Comments
from .yaml_engine import Dumper

_INDENT_STEP = 2
_NO_WRAPPING = 10_000  # columns
_CACHED_LINES = 512
_CURLY_QUOTES = frozenset("“”„‘")


class Item(NamedTuple):
    value: Any
    comments: Comments
    spread: bool = False  # a line for every key, even with no comment on any


class Items(tuple[Item, ...]):
    """A list that has a line for every item."""


class _UnicodeDumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        # Bare, these could be read back as the quotation marks around the text.
        if not _CURLY_QUOTES.isdisjoint(value):
            style = "'"
        return super().represent_scalar(tag, value, style)


@dataclass(frozen=True)
class _Keyed:
    """A value that a cache can hold, even if it is a list or a table."""

    key: str
    value: Any = field(compare=False)


def _inline(value: Any) -> str:
    return _dumped(_Keyed(repr(value), value))


@lru_cache(maxsize=_CACHED_LINES)
def _dumped(keyed: _Keyed) -> str:
    """Kept, since an edit leaves most lines as they were."""
    value = keyed.value
    is_collection = isinstance(value, dict | list)
    # The C dumper is much quicker, but writes an emoji as an escape.
    dumper = Dumper if str(value).isascii() else _UnicodeDumper
    # A lone value is written as a list's item, or it would be followed by an end-of-document mark.
    text: str = yaml.dump(
        value if is_collection else [value],
        Dumper=dumper,
        default_flow_style=is_collection,
        allow_unicode=True,
        sort_keys=False,
        width=_NO_WRAPPING,
    )
    return text.strip().removeprefix("- ")


def _beside(comments: Comments) -> str:
    if comments.beside.startswith("#"):
        return f" {comments.beside}"
    return comments.beside


def _one_line(value: Any, comments: Comments) -> str:
    was_quoted = getattr(comments.node, "style", None) in ("'", '"')
    if comments.beside and was_quoted and isinstance(value, str):
        # Without its quotes, the text might seem to be cut short by the comment.
        return json.dumps(value, ensure_ascii=False) + _beside(comments)
    return _inline(value) + _beside(comments)


def comment_lines(lines: Sequence[CommentLine], indent: int) -> Iterator[str]:
    for line in lines:
        if line.inset is None:
            yield line.text
        else:
            yield " " * (indent + line.inset) + line.text


def _left_behind(parts: Sequence[Comments], indent: int) -> Iterator[str]:
    """The comments of keys or options that are gone, on lines of their own."""
    for comments in parts:
        yield from comment_lines(comments.above, indent)
        if comments.beside:
            yield " " * indent + comments.beside.lstrip()
        yield from _left_behind(comments.parts, indent)
        yield from comment_lines(comments.below, indent)


def _holds_data(line: str) -> bool:
    return bool(line) and not line.lstrip().startswith("#")


def _item_lines(item: Item, indent: int) -> Iterator[str]:
    dash = " " * indent + "- "
    yield from comment_lines(item.comments.above, indent)
    if item.spread:
        lines = list(table_lines(item.value, item.comments, indent + _INDENT_STEP))
        first = next(index for index, line in enumerate(lines) if _holds_data(line))
        lines[first] = dash + lines[first].lstrip() + _beside(item.comments)
        yield from lines
    else:
        yield dash + _one_line(item.value, item.comments)
    yield from comment_lines(item.comments.below, indent)


def _word_lines(words: list[str], comments: Comments, indent: int) -> Iterator[str]:
    """A list of words, such as options. A comment follows its word."""
    unused = list(comments.items)
    for word in words:
        own = next((item for item in unused if item.node.value == word), Comments())
        unused = [item for item in unused if item is not own]
        yield from _item_lines(Item(word, own), indent)
    yield from _left_behind(unused, indent)


def _key_lines(key: str, value: Any, comments: Comments, indent: int) -> Iterator[str]:
    start = " " * indent + f"{key}:"
    inner_indent = indent + _INDENT_STEP
    yield from comment_lines(comments.above, indent)
    if isinstance(value, Items):
        if not value:
            start += " []"
        yield start + _beside(comments)
        for item in value:
            yield from _item_lines(item, inner_indent)
    elif isinstance(value, dict) and comments.has_any_within():
        yield start + _beside(comments)
        yield from table_lines(value, comments, inner_indent)
    elif isinstance(value, list) and comments.has_any_within():
        yield start + _beside(comments)
        yield from _word_lines(value, comments, inner_indent)
    else:
        yield f"{start} {_one_line(value, comments)}"
        yield from _left_behind(comments.parts, inner_indent)
    yield from comment_lines(comments.below, indent)


def _in_order(table: dict[str, Any], comments: Comments) -> list[str]:
    """The keys as the player had them, with a new one after its usual neighbour."""
    keys = list(comments.keys)
    place = 0
    for key in table:
        if key not in keys:
            keys.insert(place, key)
        place = keys.index(key) + 1
    return keys


def table_lines(table: dict[str, Any], comments: Comments, indent: int = 0) -> Iterator[str]:
    for key in _in_order(table, comments):
        of_key = comments.keys.get(key) or Comments()
        if key in table:
            yield from _key_lines(key, table[key], of_key, indent)
        else:
            yield from _left_behind([of_key], indent)
