"""Data as lines of YAML, with a player's comments back in their places."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import yaml

from .comments import Notes, Remark

STEP = 2
_CURLY_QUOTES = frozenset("“”„‘")


class Item(NamedTuple):
    value: Any
    notes: Notes
    spread: bool = False  # a line for every key, even with no comment on any


class Items(tuple[Item, ...]):
    """A list that has a line for every item."""


class _UnicodeDumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        # Bare, these could be read back as the quotation marks around the text.
        has_curly_quotes = not _CURLY_QUOTES.isdisjoint(value)
        return super().represent_scalar(tag, value, "'" if has_curly_quotes else style)


def _inline(value: Any) -> str:
    flow = isinstance(value, dict | list)
    # The C dumper is much quicker, but writes an emoji as an escape.
    dumper = yaml.CSafeDumper if str(value).isascii() else _UnicodeDumper
    text = yaml.dump(
        value if flow else [value],
        Dumper=dumper,
        default_flow_style=flow,
        allow_unicode=True,
        sort_keys=False,
        width=10_000,
    )
    return text.strip().removeprefix("- ")


def _beside(notes: Notes) -> str:
    return f" {notes.beside}" if notes.beside.startswith("#") else notes.beside


def _one_line(value: Any, notes: Notes) -> str:
    was_quoted = getattr(notes.value, "style", None) in ("'", '"')
    if notes.beside and was_quoted and isinstance(value, str):
        # Without its quotes, the text might seem to be cut short by the comment.
        return json.dumps(value, ensure_ascii=False) + _beside(notes)
    return _inline(value) + _beside(notes)


def remark_lines(remarks: Sequence[Remark], indent: int) -> Iterator[str]:
    for text, inset in remarks:
        yield text if inset is None else " " * (indent + inset) + text


def _left_behind(parts: Sequence[Notes], indent: int) -> Iterator[str]:
    """The comments of keys or options that are gone, on lines of their own."""
    for notes in parts:
        yield from remark_lines(notes.above, indent)
        if notes.beside:
            yield " " * indent + notes.beside.lstrip()
        yield from _left_behind(notes.parts, indent)
        yield from remark_lines(notes.below, indent)


def _item_lines(item: Item, indent: int) -> Iterator[str]:
    value, notes, spread = item
    yield from remark_lines(notes.above, indent)
    dash = " " * indent + "- "
    if spread:
        lines = list(table_lines(value, notes, indent + STEP))
        first = next(
            at for at, line in enumerate(lines) if line and not line.lstrip().startswith("#")
        )
        lines[first] = dash + lines[first].lstrip() + _beside(notes)
        yield from lines
    else:
        yield dash + _one_line(value, notes)
    yield from remark_lines(notes.below, indent)


def _word_lines(words: list[str], notes: Notes, indent: int) -> Iterator[str]:
    unused = list(notes.items)
    for word in words:
        own = next((item for item in unused if item.value.value == word), Notes())
        unused = [item for item in unused if item is not own]
        yield from _item_lines(Item(word, own), indent)
    yield from _left_behind(unused, indent)


def _key_lines(key: str, value: Any, notes: Notes, indent: int) -> Iterator[str]:
    start, inner = f"{' ' * indent}{key}:", indent + STEP
    yield from remark_lines(notes.above, indent)
    if isinstance(value, Items):
        yield start + ("" if value else " []") + _beside(notes)
        for item in value:
            yield from _item_lines(item, inner)
    elif isinstance(value, dict) and notes.has_inner_notes():
        yield start + _beside(notes)
        yield from table_lines(value, notes, inner)
    elif isinstance(value, list) and notes.has_inner_notes():
        yield start + _beside(notes)
        yield from _word_lines(value, notes, inner)
    else:
        yield f"{start} {_one_line(value, notes)}"
        yield from _left_behind(notes.parts, inner)
    yield from remark_lines(notes.below, indent)


def _in_order(table: dict[str, Any], notes: Notes) -> list[str]:
    """The keys as the player had them, with a new one after its usual neighbour."""
    keys, place = list(notes.keys), 0
    for key in table:
        if key not in keys:
            keys.insert(place, key)
        place = keys.index(key) + 1
    return keys


def table_lines(table: dict[str, Any], notes: Notes, indent: int = 0) -> Iterator[str]:
    for key in _in_order(table, notes):
        if key in table:
            yield from _key_lines(key, table[key], notes.keys.get(key) or Notes(), indent)
        else:
            yield from _left_behind([notes.keys[key]], indent)
