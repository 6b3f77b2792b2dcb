"""A YAML or JSON file as data. The schema, not YAML's guesswork, says what type each value is.

So `name: 1644` and `name: No` stay text, `count: "2"` is a number, and `Points:` is `points:`.
"""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from ...model.names import printable
from ...model.problems import InvalidError, Problem, UserError
from ..disk.bundled import lists_folder
from .kinds import USES, kind_in
from .located import Rows, Table
from .schemas import Schema, hold_to_schema, plain_key, schema
from .yaml_text import MOST_DEPTH, compose, read_bytes

MOST_VALUES = 100_000
MOST_CHARACTERS = 3_000_000

_WHOLE_NUMBER = re.compile(r"([+-]?(?:[0-9]{1,9}|[0-9]{1,3}(?:,[0-9]{3}){1,2}))(?:\.00?|\+)?")
_DECIMAL = re.compile(r"[+-]?[0-9]{0,9}\.[0-9]{1,9}")
_ROW = re.compile(r"[0-9]{1,2}(?: ?[-–/] ?[0-9]{1,2})+")
_NOTHING = ("-", "–", "—", "none")
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def whole_number(text: str) -> int | None:
    found = _WHOLE_NUMBER.fullmatch(text.replace("−", "-").replace("–", "-"))
    return int(found[1].replace(",", "")) if found else None


def _stat(text: str, line: int) -> Any:
    """A stat as the book prints it: 3-2-1 for a row, and a dash for none."""
    if text.lower() in _NOTHING:
        return 0
    if not _ROW.fullmatch(text):
        return text
    row = Rows()
    row += map(int, re.findall("[0-9]+", text))
    row.lines = [line] * len(row)
    return row


def _number(text: str, types: Sequence[str], line: int) -> Any:
    """The text itself, if it is not one."""
    if (whole := whole_number(text)) is not None:
        return whole
    if "number" in types and _DECIMAL.fullmatch(text):
        return float(text)
    if "number" in types and "array" in types:
        return _stat(text, line)
    return text


def _is_null(node: yaml.Node, text: str) -> bool:
    return not text or (text in ("~", "null") and not getattr(node, "style", None))


def _scalar(node: yaml.Node, part: Schema) -> Any:
    text = printable(node.value)
    if _is_null(node, text):
        return None
    types = part.get("type", ())
    if "integer" in types or "number" in types or "enum" in part:
        number = _number(text, types, node.start_mark.line + 1)
        if not isinstance(number, str):
            return number
    if "boolean" in types:
        return _TRUTHS.get(text.lower(), text)
    return text.lower().replace(" ", "-") if "enum" in part or "pattern" in part else text


class _Reading:
    def __init__(self, file: str) -> None:
        self.file = file
        self.values = 0
        self.characters = 0

    def count_text(self, node: yaml.Node) -> None:
        self.characters += len(node.value)
        if self.characters > MOST_CHARACTERS:
            message = f"More than {MOST_CHARACTERS:,} characters, counting what each *alias repeats. Repeat less."
            raise UserError(
                Problem("UNCODED", message, line=node.start_mark.line + 1, file=self.file)
            )

    def value(self, node: yaml.Node, part: Schema, depth: int = 0) -> Any:
        self.values += 1
        line = node.start_mark.line + 1
        if self.values > MOST_VALUES or depth > MOST_DEPTH:
            message = f"More than {MOST_VALUES:,} values or {MOST_DEPTH} levels, counting what each *alias repeats."
            raise UserError(Problem("UNCODED", f"{message} Use fewer.", line=line, file=self.file))
        if isinstance(node, yaml.ScalarNode):
            self.count_text(node)
            return _scalar(node, part)
        if isinstance(node, yaml.MappingNode):
            return self.table(node, part, depth, Table(self.file, line))
        rows = Rows()
        for child in node.value:
            item = self.value(child, part.get("items", {}), depth + 1)
            if item is not None and item != {}:
                rows.append(item)
                rows.lines.append(child.start_mark.line + 1)
        return rows

    def table(self, node: yaml.Node, part: Schema, depth: int, table: Table) -> Table:
        known = part.get("properties", {})
        others = part.get("additionalProperties")
        merged: list[yaml.Node] = []
        for key_node, child in node.value:
            line = key_node.start_mark.line + 1
            if not isinstance(key_node, yaml.ScalarNode):
                raise UserError(
                    Problem(
                        "UNCODED",
                        "A key here is not plain text. Remove the extra brackets.",
                        line=line,
                        file=self.file,
                    )
                )
            self.count_text(key_node)
            key = printable(key_node.value)
            if key == "<<":
                merged += child.value if isinstance(child, yaml.SequenceNode) else [child]
                continue
            if key not in known and (plain := plain_key(key)) in known:
                key = plain
            if key in table.lines:
                message = f"`{key}` is given twice, here and on line {table.lines[key]}. Keep one, or add a missing dash."
                raise InvalidError(Problem("UNCODED", message, line=line, file=self.file))
            table.lines[key] = line
            value = self.value(child, known.get(key) or others or {}, depth + 1)
            # An unknown key with no value is kept for the schema to refuse: it may be half of a name.
            if value is not None or not (key in known or others):
                table[key] = value
        for source in merged:
            defaults = self.value(source, part, depth + 1)
            if not isinstance(defaults, Table):
                raise UserError(
                    table.problem(
                        "UNCODED",
                        "`<<` must be followed by `key: value` lines or an alias of them.",
                    )
                )
            for key in defaults.keys() - table.lines.keys():
                table[key], table.lines[key] = defaults[key], defaults.lines[key]
        return table


def parse(content: bytes, file: str, kind: str | None, validate: bool = True) -> Table:
    """The data in a file of this kind. With no kind, values stay text and nothing is validated."""
    node = compose(content, file, trusted=not validate)
    data = node and _Reading(file).value(node, schema(kind) if kind else {})
    if data is None:
        raise UserError(
            Problem(
                "UNCODED",
                "The file is empty. Write something in it, or check that it was saved.",
                line=1,
                file=file,
            )
        )
    if not isinstance(data, Table):
        raise InvalidError(
            Problem(
                "UNCODED",
                "Expected `key: value` lines, such as `army: ecw-royalist`.",
                line=1,
                file=file,
            )
        )
    if kind and validate:
        try:
            hold_to_schema(data, kind)
        except InvalidError as error:
            raise _of_another_kind(content, data, kind) or error from None
    return data


def _of_another_kind(content: bytes, data: Table, wanted: str) -> InvalidError | None:
    found = kind_in(data)
    if found == wanted or not {found, wanted} <= USES.keys():
        return None
    try:
        parse(content, data.file, found)
    except UserError:
        return None
    return InvalidError(
        Problem(
            "UNCODED",
            f"This is {USES[found][0]}, not {USES[wanted][0]}. {USES[found][1]}",
            line=1,
            file=data.file,
        )
    )


def read(path: Path, kind: str | None, always_validate: bool = False) -> Table:
    # `validate` and the tests hold bundled data to its schemas, so that no other command has to.
    trusted = path.is_relative_to(lists_folder()) and ".." not in path.parts
    return parse(read_bytes(path), str(path), kind, validate=always_validate or not trusted)
