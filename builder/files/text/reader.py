"""A YAML or JSON file as data. The schema, not YAML's guesswork, says what type each value is.

So `name: 1644` and `name: No` stay text, `count: "2"` is a number, and `Points:` is `points:`.
"""

from pathlib import Path

from ...model.problems import InvalidError, Problem, UserError
from ..disk.bundled import lists_folder
from .kinds import PLAYERS_KINDS, kind_in, wrong_kind
from .located import Table
from .node_reader import NodeReader
from .parsed_ahead import parsed_ahead
from .scalars import whole_number
from .schema_check import hold_to_schema
from .schemas import schema
from .yaml_text import compose, read_bytes

__all__ = ["parse", "read", "whole_number"]


def _top_table(content: bytes, file: str, kind: str | None, trusted: bool) -> Table:
    node = compose(content, file, trusted)
    data = None
    if node is not None:
        data = NodeReader(file).value(node, schema(kind) if kind else {})
    if data is None:
        remedy = "Write something in it, or check that it was saved."
        raise UserError(Problem("empty-file", "The file is empty.", remedy, line=1, file=file))
    if not isinstance(data, Table):
        finding = "Expected `key: value` lines, such as `army: ecw-royalist`."
        raise InvalidError(Problem("not-a-table", finding, line=1, file=file))
    return data


def _other_kind(content: bytes, data: Table, wanted: str) -> str | None:
    """The kind that the file is a sound one of, if a player has given one kind for another."""
    found = kind_in(data)
    if found == wanted or found not in PLAYERS_KINDS or wanted not in PLAYERS_KINDS:
        return None
    try:
        parse(content, data.file, found)
    except UserError:
        return None
    return found


def parse(content: bytes, file: str, kind: str | None, validate: bool = True) -> Table:
    """The data in a file of this kind. With no kind, values stay text and nothing is validated."""
    data = _top_table(content, file, kind, trusted=not validate)
    if kind and validate:
        try:
            hold_to_schema(data, kind)
        except InvalidError:
            if found := _other_kind(content, data, kind):
                raise InvalidError(wrong_kind(found, kind).at(file, 1)) from None
            raise
    return data


def read(path: Path, kind: str | None, always_validate: bool = False) -> Table:
    # `validate` and the tests hold bundled data to its schemas, so that no other command has to.
    is_bundled = path.is_relative_to(lists_folder()) and ".." not in path.parts
    validate = always_validate or not is_bundled
    if kind and not validate and (table := parsed_ahead(path, kind)):
        return table
    return parse(read_bytes(path), str(path), kind, validate)
