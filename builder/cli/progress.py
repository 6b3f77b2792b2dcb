"""Saying how a slow job is going."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf

import typer

from .terminal import safe, tell

_WIDTH = 60
_SECONDS_BETWEEN_LINES = 2

Report = Callable[[str], None]


def _over_the_last(step: str) -> None:
    typer.echo("\r" + safe(step)[:_WIDTH].ljust(_WIDTH), nl=False, err=True)


def _now_and_then() -> Report:
    last_told = -inf

    def report(step: str) -> None:
        nonlocal last_told
        if time.monotonic() - last_told >= _SECONDS_BETWEEN_LINES:
            last_told = time.monotonic()
            tell(step)

    return report


@contextmanager
def progress(long: bool) -> Iterator[Report]:
    """On a terminal, each step replaces the last. Elsewhere only a long job is reported."""
    if sys.stderr.isatty():
        try:
            yield _over_the_last
        finally:
            typer.echo("\r" + " " * _WIDTH + "\r", nl=False, err=True)
    elif long:
        yield _now_and_then()
    else:
        yield lambda step: None
