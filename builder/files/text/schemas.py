"""The published JSON Schemas, and holding data to them."""

import json
import posixpath
from functools import cache
from typing import TYPE_CHECKING, Any

from ...model.problems import InvalidError
from ..disk.bundled import folder

if TYPE_CHECKING:
    from jsonschema_rs import Draft202012Validator

    from .located import Table

Schema = dict[str, Any]


@cache
def _document(file: str) -> Any:
    return json.loads((folder("battalia.schemas") / file).read_bytes())


@cache
def _referenced(file: str, pointer: str) -> Any:
    part = _document(file)
    for step in pointer.split("/")[1:]:
        part = part[step]
    return _inlined(part, file)


def _inlined(part: Any, file: str) -> Any:
    if isinstance(part, list):
        return [_inlined(each, file) for each in part]
    if not isinstance(part, dict):
        return part
    own = {
        key: _inlined(value, file)
        for key, value in part.items()
        if key not in ("$ref", "$defs", "$schema")
    }
    if "$ref" not in part:
        return own
    target, _, pointer = part["$ref"].partition("#")
    return {
        **_referenced(posixpath.join(posixpath.dirname(file), target) if target else file, pointer),
        **own,
    }


def schema(kind: str) -> Schema:
    """The schema of a kind of file, with its references resolved so that the reader can follow it."""
    resolved: Schema = _referenced(f"{kind}.schema.json", "")
    return resolved


def keys_of(kind: str) -> set[str]:
    """The keys that a kind of file may have at its top."""
    return set(_document(f"{kind}.schema.json")["properties"])


def plain_key(key: str) -> str:
    """A key as the schemas spell it."""
    return key.lower().replace(" ", "_").replace("-", "_")


@cache
def _quick_validator(kind: str) -> "Draft202012Validator":
    from jsonschema_rs import Draft202012Validator

    return Draft202012Validator(schema(kind))


def hold_to_schema(data: "Table", kind: str) -> None:
    # jsonschema-rs passes a sound file in microseconds; jsonschema, slow to import, judges and words the rest.
    if not _quick_validator(kind).is_valid(data):
        from .schema_errors import schema_problems

        if problems := schema_problems(data, schema(kind)):
            raise InvalidError(*problems)
