"""Holding data to its schema.

jsonschema is the judge, but is slow to import. jsonschema-rs, where it is installed, is a short
cut that passes a sound file in microseconds.
"""

from functools import cache
from typing import TYPE_CHECKING

from ...model.problems import InvalidError
from .located import Table
from .schemas import schema

if TYPE_CHECKING:
    from jsonschema_rs import Draft202012Validator


@cache
def _quick_validator(kind: str) -> "Draft202012Validator | None":
    try:
        from jsonschema_rs import Draft202012Validator
    except ImportError:
        return None
    return Draft202012Validator(schema(kind))


def hold_to_schema(data: Table, kind: str) -> None:
    quick_validator = _quick_validator(kind)
    if quick_validator is not None and quick_validator.is_valid(data):
        return

    from .schema_errors import schema_problems

    if problems := schema_problems(data, schema(kind)):
        raise InvalidError(*problems)
