"""A whole flag as an SVG document, 100 units high."""

from functools import lru_cache

from ..model.colours import Colour, Design
from . import painting
from .fields import sewn
from .layout import Layout, layout_of
from .paths import element, filled, rectangle, stretched, stroked
from .stand import design_of
from .tinctures import INKS, lightness

_FEET = {"ensign": (6.0, 6.0), "cornet": (2.0, 2.0), "guidon": (3.0, 2.0)}
# Each starts and ends at the pole, where there is no fringe.
_SQUARE = "M0 0L100 0 100 100 0 100"
_SWALLOW_TAILED = "M0 0L62 0C80 0 92 6 100 20Q90 42 72 50Q90 58 100 80C92 94 80 100 62 100L0 100"
_GUIDON_BODY = 0.72  # the share of its width that is not tails
_FRINGE = 5.5
_TUFT = 6
_TOO_PALE_FOR_WHITE = 0.9
_HAIRLINE = 0.6
_EDGE_INK = "#4a4a4a"
_FOLD_INK = "#aaaaaa"


def proportions(colour: Colour) -> tuple[float, float]:
    """Width and height in feet, as really flown."""
    return _FEET[colour.regiment.shape]


def _width(colour: Colour) -> float:
    width, height = proportions(colour)
    return 100 * width / height


def _fringe_tinctures(colour: Colour) -> tuple[str, ...]:
    """Horse and dragoons always have a fringe; foot, only if their design gives one."""
    design = colour.regiment.design
    if design.fringe or colour.regiment.shape == "ensign":
        return design.fringe
    if lightness(design.field) > _TOO_PALE_FOR_WHITE:
        return design.field, "gold"
    return design.field, "white"


def _margin(colour: Colour) -> float:
    return _FRINGE if _fringe_tinctures(colour) else _HAIRLINE / 2


def _fringe(edge: str, tinctures: tuple[str, ...]) -> str:
    if not tinctures:
        return ""
    depth = 2 * _FRINGE  # the cloth hides half of it
    layers = stroked(edge, _EDGE_INK, depth + _HAIRLINE) + stroked(edge, INKS[tinctures[0]], depth)
    for earlier, tincture in enumerate(tinctures[1:], 1):
        # Each later tincture covers less of the repeat, which leaves one tuft of each.
        covered = _TUFT * (len(tinctures) - earlier)
        dashes = f"{covered} {_TUFT * earlier}"
        layers += stroked(edge, INKS[tincture], depth, stroke_dasharray=dashes)
    threads = stroked(edge, _EDGE_INK, depth, stroke_dasharray="0.3 1.7", stroke_opacity=0.35)
    return element("g", layers + threads, stroke_linejoin="round")


def _may_overhang(design: Design) -> bool:
    """Whether what is sewn on may reach past the cloth's edge."""
    if design.division or design.cross:
        return True
    return bool(design.stream) and not design.canton


def _clipped(pattern: str, outline: str, name: str) -> str:
    clip_path = element("clipPath", element("path", d=outline), id=name)
    return element("defs", clip_path) + element("g", pattern, clip_path=f"url(#{name})")


def _with_motto_turned(layout: Layout) -> Layout:
    """For the reverse, where the motto's places are mirrored but it still reads from the left."""
    mirrored = [box._replace(x=-box.x) for box in layout.motto]
    return layout._replace(motto=sorted(mirrored, key=lambda box: (box.y, box.x)))


def _side(colour: Colour, family: str, reverse: bool) -> str:
    """One side, with the pole at x = 0. The obverse flies to the right, the reverse to the left."""
    design = design_of(colour)
    margin = _margin(colour)
    scale = 1 - margin / 50
    width = round((_width(colour) - margin) / scale, 1)
    if colour.regiment.shape == "guidon":
        shape = _SWALLOW_TAILED
        body = round(width * _GUIDON_BODY, 1)
    else:
        shape = _SQUARE
        body = width
    edge = stretched(shape, width / 100, 1)
    outline = edge + "Z"
    layout = layout_of(design, body)
    pattern = sewn(design, width, body, outline)
    if _may_overhang(design):
        pattern = _clipped(pattern, outline, "reverse" if reverse else "obverse")
    cloth = (
        _fringe(edge, _fringe_tinctures(colour))
        + filled(outline, INKS[design.field])
        + pattern
        + painting.devices(design, layout)
        + stroked(outline, _EDGE_INK, _HAIRLINE, stroke_linejoin="round")
    )
    if reverse:
        cloth = element("g", cloth, transform="scale(-1 1)")
        layout = _with_motto_turned(layout)
    motto = painting.motto(design, layout, family)
    return element("g", cloth + motto, transform=f"translate(0 {margin:g}) scale({scale:g})")


def _document(width: float, inside: str) -> str:
    return element("svg", inside, xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {width:g} 100")


def _moved_right(side: str, distance: float) -> str:
    return element("g", side, transform=f"translate({distance:g} 0)")


@lru_cache(maxsize=1024)
def svg(colour: Colour, family: str = "") -> str:
    """One side, with the pole to the left. With no font `family`, a motto is drawn in outline."""
    return _document(_width(colour), _side(colour, family, reverse=False))


@lru_cache(maxsize=256)
def folding_svg(colour: Colour, sleeve: float, family: str = "") -> str:
    """Both sides, joined by a sleeve for the pole, as wide as this share of the flag's height."""
    width = _width(colour)
    margin = _margin(colour)
    gap = 100 * sleeve
    height = 100 - 2 * margin
    band = element(
        "path",
        d=rectangle(width, margin, gap, height),
        fill=INKS[design_of(colour).field],
        stroke=_EDGE_INK,
        stroke_width=0.3,
    )
    crease = f"M{width + gap / 2:g} {margin:g}v{height:g}"
    fold = stroked(crease, _FOLD_INK, 0.4, stroke_dasharray="2 3")
    reverse = _moved_right(_side(colour, family, reverse=True), width)
    obverse = _moved_right(_side(colour, family, reverse=False), width + gap)
    return _document(2 * width + gap, band + fold + reverse + obverse)
