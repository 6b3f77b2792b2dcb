"""Flags that come from data."""

from collections.abc import Callable, Iterable
from inspect import Parameter, signature
from typing import Any


def with_flags(command: Callable[..., None], flags: Iterable[Parameter]) -> Callable[..., None]:
    """The command with its ** parameter spelt out, since Typer reads flags from a signature."""
    *own, _ = signature(command).parameters.values()
    parameters = [*own, *flags]

    def spelt_out(**arguments: Any) -> None:
        command(**arguments)

    spelt_out.__doc__ = command.__doc__
    spelt_out.__dict__["__signature__"] = signature(command).replace(parameters=parameters)
    spelt_out.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return spelt_out
