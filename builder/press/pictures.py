"""Drawings as addresses that hold the drawing itself, so that a print loads no file."""

from base64 import b64encode
from functools import cache, lru_cache

from .. import flags
from ..files.disk.bundled import folder
from ..model.colours import Colour

SVG_ADDRESS = "data:image/svg+xml;base64,"


def address(svg: str) -> str:
    return SVG_ADDRESS + b64encode(svg.encode()).decode()


@cache
def emblem(name: str) -> str:
    return address(
        (folder("battalia.templates") / "emblems" / f"{name}.svg").read_text(encoding="utf-8")
    )


@lru_cache(maxsize=512)
def flag(colour: Colour, box: float, family: str = "") -> tuple[str, float, float]:
    """Its address, and its width and height within a square of this side."""
    width, height = flags.proportions(colour)
    scale = box / max(width, height)
    return address(flags.svg(colour, family)), round(width * scale, 2), round(height * scale, 2)
