"""Flags that come from data."""

from collections.abc import Callable, Iterable
from inspect import Parameter, signature
from typing import Any


def split_names(given: list[str] | None) -> tuple[str, ...]:
    """The names of a flag that may be repeated, or hold several between commas."""
    return tuple(name.strip() for text in given or () for name in text.split(",") if name.strip())


def with_flags(command: Callable[..., None], flags: Iterable[Parameter]) -> Callable[..., None]:
    """The command with its last, ** parameter spelt out, since Typer learns a command's flags from its signature."""
    *own, _ = signature(command).parameters.values()
    parameters = [*own, *flags]

    def spelt_out(**arguments: Any) -> None:
        command(**arguments)

    spelt_out.__doc__ = command.__doc__
    spelt_out.__signature__ = signature(command).replace(parameters=parameters)  # type: ignore[attr-defined]
    spelt_out.__annotations__ = {each.name: each.annotation for each in parameters}
    return spelt_out
