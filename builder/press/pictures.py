"""Drawings as addresses that hold the drawing itself, so that a print loads no file."""

from base64 import b64encode
from functools import cache, lru_cache
from typing import NamedTuple

from .. import flags
from ..files.disk.bundled import folder
from ..model.colours import Colour

SVG_ADDRESS = "data:image/svg+xml;base64,"


class Picture(NamedTuple):
    address: str
    width: float
    height: float


def address(svg: str) -> str:
    return SVG_ADDRESS + b64encode(svg.encode()).decode()


@cache
def emblem(name: str) -> str:
    path = folder("battalia.templates") / "emblems" / f"{name}.svg"
    return address(path.read_text(encoding="utf-8"))


@lru_cache(maxsize=512)
def flag(colour: Colour, box: float, family: str = "") -> Picture:
    """As large as fits a square whose side is `box`."""
    width, height = flags.proportions(colour)
    scale = box / max(width, height)
    drawing = flags.svg(colour, family)
    return Picture(address(drawing), round(width * scale, 2), round(height * scale, 2))
