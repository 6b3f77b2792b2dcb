"""Where the product's own data is installed."""

from functools import cache
from importlib import import_module
from pathlib import Path


@cache
def folder(package: str) -> Path:
    """The folder of `lists`, `schemas` or `templates`."""
    return Path(import_module(package).__path__[0]).resolve()


def lists_folder() -> Path:
    return folder("battalia.lists")
