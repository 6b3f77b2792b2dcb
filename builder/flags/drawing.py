"""A whole flag as an SVG document, 100 units high."""

from functools import lru_cache

from ..model.colours import Colour, Design
from . import painting
from .fields import sewn
from .layout import layout_of
from .paths import element, filled, rectangle, stretched, stroked
from .stand import design_of
from .tinctures import INKS, lightness

_FEET = {"ensign": (6.0, 6.0), "cornet": (2.0, 2.0), "guidon": (3.0, 2.0)}
# Each starts and ends at the pole, where there is no fringe.
_SQUARE = "M0 0L100 0 100 100 0 100"
_SWALLOW_TAILED = "M0 0L62 0C80 0 92 6 100 20Q90 42 72 50Q90 58 100 80C92 94 80 100 62 100L0 100"
_GUIDON_BODY = 0.72
_FRINGE = 5.5
_HAIRLINE = 0.6
_EDGE_INK = "#4a4a4a"


def proportions(colour: Colour) -> tuple[float, float]:
    """Width and height in feet, as really flown."""
    return _FEET[colour.regiment.shape]


def _width(colour: Colour) -> float:
    width, height = proportions(colour)
    return 100 * width / height


def _fringe_tinctures(colour: Colour) -> tuple[str, ...]:
    design = colour.regiment.design
    if design.fringe or colour.regiment.shape == "ensign":
        return design.fringe
    return design.field, "gold" if lightness(design.field) > 0.9 else "white"


def _margin(colour: Colour) -> float:
    return _FRINGE if _fringe_tinctures(colour) else _HAIRLINE / 2


def _fringe(edge: str, tinctures: tuple[str, ...]) -> str:
    if not tinctures:
        return ""
    depth, tuft = 2 * _FRINGE, 6
    layers = stroked(edge, _EDGE_INK, depth + _HAIRLINE) + stroked(edge, INKS[tinctures[0]], depth)
    for n, tincture in enumerate(tinctures[1:], 1):
        # Each later tincture covers less of the repeat, which leaves one tuft of each.
        layers += stroked(
            edge,
            INKS[tincture],
            depth,
            stroke_dasharray=f"{tuft * (len(tinctures) - n)} {tuft * n}",
        )
    layers += stroked(edge, _EDGE_INK, depth, stroke_dasharray="0.3 1.7", stroke_opacity=0.35)
    return element("g", layers, stroke_linejoin="round")


def _side(colour: Colour, design: Design, reverse: bool, family: str) -> str:
    """One side with the pole at x = 0: the obverse flies to the right and the reverse to the left."""
    margin = _margin(colour)
    scale = 1 - margin / 50
    width = round((_width(colour) - margin) / scale, 1)
    tailed = colour.regiment.shape == "guidon"
    edge = stretched(_SWALLOW_TAILED if tailed else _SQUARE, width / 100, 1)
    outline, body = edge + "Z", round(width * _GUIDON_BODY, 1) if tailed else width
    layout = layout_of(design, body)
    pattern = sewn(design, width, body, outline)
    if design.division or design.cross or (design.stream and not design.canton):
        name = "reverse" if reverse else "obverse"
        clip = element("defs", element("clipPath", element("path", d=outline), id=name))
        pattern = clip + element("g", pattern, clip_path=f"url(#{name})")
    cloth = (
        _fringe(edge, _fringe_tinctures(colour))
        + filled(outline, INKS[design.field])
        + pattern
        + painting.devices(design, layout)
        + stroked(outline, _EDGE_INK, _HAIRLINE, stroke_linejoin="round")
    )
    if reverse:
        cloth = element("g", cloth, transform="scale(-1 1)")
        boxes = sorted(
            (box._replace(x=-box.x) for box in layout.motto), key=lambda box: (box.y, box.x)
        )
        layout = layout._replace(motto=boxes)
    return element(
        "g",
        cloth + painting.motto(design, layout, family),
        transform=f"translate(0 {margin:g}) scale({scale:g})",
    )


def _document(width: float, inside: str) -> str:
    return element("svg", inside, xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {width:g} 100")


@lru_cache(maxsize=1024)
def svg(colour: Colour, family: str = "") -> str:
    """One side, with the pole to the left. With no font `family`, a motto is drawn in outline."""
    return _document(_width(colour), _side(colour, design_of(colour), False, family))


@lru_cache(maxsize=256)
def folding_svg(colour: Colour, sleeve: float, family: str = "") -> str:
    """Both sides, joined by a sleeve for the pole. `sleeve` is its width as a fraction of the flag's height."""
    design, width, margin = design_of(colour), _width(colour), _margin(colour)
    gap, height = 100 * sleeve, 100 - 2 * margin
    band = element(
        "path",
        d=rectangle(width, margin, gap, height),
        fill=INKS[design.field],
        stroke=_EDGE_INK,
        stroke_width=0.3,
    )
    fold = stroked(
        f"M{width + gap / 2:g} {margin:g}v{height:g}", "#aaaaaa", 0.4, stroke_dasharray="2 3"
    )
    sides = "".join(
        element("g", _side(colour, design, reverse, family), transform=f"translate({x:g} 0)")
        for reverse, x in ((True, width), (False, width + gap))
    )
    return _document(2 * width + gap, band + fold + sides)
