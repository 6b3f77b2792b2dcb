"""A tree of YAML nodes as tables and rows, typed by a schema and kept within stated limits."""

from typing import Any

import yaml

from ...model.names import printable
from ...model.problems import InvalidError, Problem, UserError
from .located import Rows, Table
from .prose import is_prose, sentence_with_colon
from .scalars import scalar_value
from .schemas import Schema, plain_key
from .syntax_errors import MOST_DEPTH

MOST_VALUES = 100_000
MOST_CHARACTERS = 3_000_000

_MERGE_KEY = "<<"


def _line_of(node: yaml.Node) -> int:
    line: int = node.start_mark.line + 1
    return line


def _is_empty_braces(node: yaml.Node) -> bool:
    return isinstance(node, yaml.MappingNode) and not node.value


def _too_many_values() -> Problem:
    return Problem(
        "too-many-values",
        f"More than {MOST_VALUES:,} values or {MOST_DEPTH} levels, "
        "counting what each *alias repeats.",
        "Use fewer.",
        figures={"most": MOST_VALUES},
    )


def _too_much_text() -> Problem:
    return Problem(
        "too-much-text",
        f"More than {MOST_CHARACTERS:,} characters, counting what each *alias repeats.",
        "Repeat less.",
        figures={"most": MOST_CHARACTERS},
    )


def _given_twice(key: str, first_line: int) -> Problem:
    return Problem(
        "duplicate-key",
        f"`{key}` is given twice, here and on line {first_line}.",
        "Keep one, or add a missing dash.",
        subject=key,
        figures={"first_line": first_line},
    )


class NodeReader:
    """Reads one file. It counts as it goes, since aliases can make a small file stand for much."""

    def __init__(self, file: str) -> None:
        self._file = file
        self._values = 0
        self._characters = 0

    def value(self, node: yaml.Node, part: Schema, depth: int = 0) -> Any:
        self._values += 1
        if self._values > MOST_VALUES or depth > MOST_DEPTH:
            raise UserError(_too_many_values().at(self._file, _line_of(node)))
        if isinstance(node, yaml.ScalarNode):
            self._count_text(node)
            return scalar_value(node, part)
        if isinstance(node, yaml.MappingNode):
            if is_prose(part) and (sentence := sentence_with_colon(node, part)):
                return self.value(sentence, part, depth)
            return self._table(node, part, depth)
        return self._rows(node, part, depth)

    def _count_text(self, node: yaml.ScalarNode) -> None:
        self._characters += len(node.value)
        if self._characters > MOST_CHARACTERS:
            raise UserError(_too_much_text().at(self._file, _line_of(node)))

    def _rows(self, node: yaml.Node, part: Schema, depth: int) -> Rows:
        """Blank entries are left out."""
        rows = Rows()
        item_part = part.get("items", {})
        for child in node.value:
            item = self.value(child, item_part, depth + 1)
            is_blank = item is None or item == {}
            if not is_blank or (part.get("keepsEmptyBraces") and _is_empty_braces(child)):
                rows.add(item, _line_of(child))
        return rows

    def _key(self, node: yaml.Node, known: Schema) -> str:
        """As the schema spells it, if the schema knows it."""
        if not isinstance(node, yaml.ScalarNode):
            problem = Problem(
                "key-not-text", "A key here is not plain text.", "Remove the extra brackets."
            )
            raise UserError(problem.at(self._file, _line_of(node)))
        self._count_text(node)
        key: str = node.value
        if key in known:
            return key
        key = printable(key)
        if key not in known and plain_key(key) in known:
            return plain_key(key)
        return key

    def _table(self, node: yaml.MappingNode, part: Schema, depth: int) -> Table:
        table = Table(self._file, _line_of(node))
        known = part.get("properties", {})
        others = part.get("additionalProperties") or {}
        merges: list[yaml.Node] = []
        for key_node, child in node.value:
            key = self._key(key_node, known)
            if key == _MERGE_KEY:
                merges.append(child)
                continue
            line = _line_of(key_node)
            if key in table.lines:
                raise InvalidError(_given_twice(key, table.lines[key]).at(self._file, line))
            table.lines[key] = line
            value = self.value(child, known.get(key) or others, depth + 1)
            # An unknown key with no value may be half of a name. It stays for the schema to refuse.
            if value is not None or not (key in known or others):
                table[key] = value
        for merge in merges:
            self._merge_into(table, merge, part, depth)
        return table

    def _merge_into(self, table: Table, merge: yaml.Node, part: Schema, depth: int) -> None:
        """Gives the table those keys under a `<<` that it lacks."""
        sources = merge.value if isinstance(merge, yaml.SequenceNode) else [merge]
        for source in sources:
            defaults = self.value(source, part, depth + 1)
            if not isinstance(defaults, Table):
                finding = "`<<` must be followed by `key: value` lines or an alias of them."
                raise UserError(table.problem("malformed-merge", finding))
            lacking = [key for key in defaults if key not in table.lines]
            for key in lacking:
                table[key] = defaults[key]
                table.lines[key] = defaults.lines[key]
