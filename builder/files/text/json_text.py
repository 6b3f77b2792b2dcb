"""JSON from outside. Deep nesting must not reach the parser, as it would end a browser's Python."""

import json
import re
from itertools import accumulate
from typing import Any

MOST_JSON_DEPTH = 100

_ALL_BUT_BRACKETS = re.compile(r'(?:[^"\[\]{}]++|"(?:[^"\\]++|\\.)*+"?)++', re.DOTALL)
_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}


def _is_too_deep(text: str) -> bool:
    if text.count("[") + text.count("{") <= MOST_JSON_DEPTH:
        return False
    brackets = _ALL_BUT_BRACKETS.sub("", text)
    depths = accumulate(_STEPS[bracket] for bracket in brackets)
    return any(depth > MOST_JSON_DEPTH for depth in depths)


def json_in(text: str) -> Any:
    """Raises ValueError if it is malformed or nested too deeply."""
    if _is_too_deep(text):
        raise ValueError("nested too deeply")
    return json.loads(text)
