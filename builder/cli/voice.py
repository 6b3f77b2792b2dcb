"""How the command line words a problem: a setting is a flag, and a remedy may be a command."""

from collections.abc import Callable

from ..model.problems import Problem, Voice, Words

_REMEDIES: dict[str, Callable[[Problem], Words]] = {}


def _as_flag(name: str) -> str:
    return f"-{name}" if len(name) == 1 else f"--{name}"


COMMAND_LINE = Voice(_as_flag, _REMEDIES)
