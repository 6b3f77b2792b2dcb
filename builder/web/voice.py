"""How the page words a problem: a setting is a field, and a remedy says what to click."""

from collections.abc import Callable

from ..model.problems import Problem, Voice, Words

_REMEDIES: dict[str, Callable[[Problem], Words]] = {}


def field_label(setting: str) -> str:
    return setting.replace("-", " ").capitalize()


def _as_field(setting: str) -> str:
    return f"“{field_label(setting)}”"


PAGE = Voice(_as_field, _REMEDIES)
