"""Imports that the worker makes while the player is thinking, so that no press waits for them."""

from collections.abc import Iterator
from importlib import import_module
from pkgutil import iter_modules

_LIBRARIES = (
    "fontpkg",
    "fontTools.ttLib",
    "fontTools.pens.svgPathPen",
    "segno",
    "charset_normalizer",
)
# Those that others rest on come first, which keeps every step short.
_PACKAGES = (
    "battalia.systems",
    "battalia.odds",
    "battalia.typed.words",
    "battalia.typed.lines",
    "battalia.typed.units",
    "battalia.typed.details",
    "battalia.typed.sentences",
    "battalia.typed.armies",
    "battalia.typed.battalias",
    "battalia.typed",
)


def _modules_in(package: str) -> Iterator[str]:
    for module in iter_modules(import_module(package).__path__, f"{package}."):
        yield module.name
        if module.ispkg:
            yield from _modules_in(module.name)


def _modules() -> Iterator[str]:
    yield from _LIBRARIES
    for package in _PACKAGES:
        yield from _modules_in(package)


def steps() -> Iterator[str]:
    """Each imports one module. The parts must all be there."""
    for name in _modules():
        import_module(name)
        yield name
