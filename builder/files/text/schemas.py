"""The published JSON Schemas."""

import json
import posixpath
from functools import cache
from typing import Any

from ..disk.bundled import folder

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
    """A part of the schema in this file, with what each `$ref` names in its place."""
    if isinstance(part, list):
        return [_inlined(item, file) for item in part]
    if not isinstance(part, dict):
        return part
    own = {
        key: _inlined(value, file)
        for key, value in part.items()
        if key not in ("$ref", "$defs", "$schema")
    }
    if "$ref" not in part:
        return own
    other_file, _, pointer = part["$ref"].partition("#")
    if other_file:
        file = posixpath.join(posixpath.dirname(file), other_file)
    return {**_referenced(file, pointer), **own}


def schema(kind: str) -> Schema:
    """The schema of a kind of file, with its references resolved for the reader to follow."""
    resolved: Schema = _referenced(f"{kind}.schema.json", "")
    return resolved


def keys_of(kind: str) -> set[str]:
    """The keys that a kind of file may have at its top."""
    return set(_document(f"{kind}.schema.json")["properties"])


def plain_key(key: str) -> str:
    """A key as the schemas spell it."""
    return key.lower().replace(" ", "_").replace("-", "_")
