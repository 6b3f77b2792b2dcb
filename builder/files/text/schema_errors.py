"""A schema's refusals, in words for people who have never seen a schema."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from ...model.names import listed, name_key, suggestion
from ...model.problems import Problem
from .cross_checks import MOST_PROBLEMS
from .located import Table, line_at
from .schemas import Schema

_TYPE_WORDS = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "array": "a list, each entry on its own line after a dash",
    "object": "`key: value` lines",
}


def _shown(value: Any) -> str:
    if isinstance(value, dict):
        return "`key: value` lines"
    return "a list" if isinstance(value, list) else f'"{str(value)[:60]}"'


def _unknown_keys(error: ValidationError, known: dict[str, Any]) -> Iterator[tuple[str, str]]:
    table: Any = error.instance
    for key in table:
        if key not in known:
            offer = suggestion(key, {name_key(each): f"`{each}`" for each in known})
            hint = (
                " If it is part of a name with a comma, put the name in quotes."
                if table[key] is None
                else ""
            )
            yield key, f'Unknown key "{key[:60]}". {offer}{hint}'


def _cause(error: ValidationError, subject: str, part: Any) -> str:
    wanted: Any = error.validator_value
    value: Any = error.instance
    match error.validator:
        case "type":
            types = listed(
                (_TYPE_WORDS[each] for each in ([wanted] if isinstance(wanted, str) else wanted)),
                "or",
            )
            colon = " If it is a name with a colon, put it in quotes." if wanted == "string" else ""
            return f"{subject} should be {types}, not {_shown(value)}.{colon if isinstance(value, dict) else ''}"
        case "required":
            missing = [key for key in wanted if key not in value]
            return " ".join(
                f"`{key}` is missing. Add it: {part['properties'][key]['description']}"
                for key in missing
            )
        case "anyOf":
            return f"{subject} needs {listed((f'''`{each['required'][0]}`''' for each in wanted), 'or')}."
        case "enum":
            offer = suggestion(str(value), {name_key(str(each)): str(each) for each in wanted})
            return f"{subject} cannot be {_shown(value)}. {offer}"
        case "maximum" if subject == "`format`":
            return f"This file is in format {value}, from a later Battalia. Upgrade Battalia to open it."
        case "minimum" | "maximum":
            return f"{subject} is {value}; make it {wanted} or {'more' if error.validator == 'minimum' else 'less'}."
        case "maxLength":
            return f"{subject} is {len(value)} characters long; shorten it to {wanted}."
        case "maxItems" | "maxProperties" | "minItems":
            bound = "at least" if error.validator == "minItems" else "at most"
            return f"{subject} has {len(value)} entries; it takes {bound} {wanted}."
        case "pattern":
            remedy = (
                "Use only a-z, 0-9 and hyphens."
                if "a-z0-9" in wanted
                else part.get("description", "")
            )
            return f"{subject} cannot be {_shown(value)}. {remedy}"
    return f"{subject} is not valid: {error.message[:200]}"


def schema_problems(data: Table, schema: Schema) -> list[Problem]:
    problems: list[Problem] = []
    for error in islice(Draft202012Validator(schema).iter_errors(data), MOST_PROBLEMS):
        if len(problems) >= MOST_PROBLEMS:
            break
        path = list(error.absolute_path)
        part: Any = error.schema
        if error.validator == "additionalProperties":
            for key, message in islice(_unknown_keys(error, part["properties"]), MOST_PROBLEMS):
                problems.append(
                    Problem("UNCODED", message, line=line_at(data, [*path, key]), file=data.file)
                )
            continue
        key = next((step for step in reversed(path) if isinstance(step, str)), "")
        subject = (
            "The file" if not key else f"`{key}`" if key == path[-1] else f"An entry of `{key}`"
        )
        problems.append(
            Problem(
                "UNCODED", _cause(error, subject, part), line=line_at(data, path), file=data.file
            )
        )
    # A misspelt key is also a missing one; saying so twice would hide the cause.
    offered = " ".join(each.message for each in problems if each.message.startswith("Unknown key"))
    kept = [
        each
        for each in problems
        if not (" is missing" in each.message and _offers(offered, each.message))
    ]
    return sorted(dict.fromkeys(kept), key=lambda each: each.line or 0)


def _offers(offered: str, missing: str) -> bool:
    return f"Did you mean {missing.split()[0]}" in offered
