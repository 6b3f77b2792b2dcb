"""What is painted on the cloth: the devices and the motto."""

from ..model.colours import Design
from .devices import emblem
from .layout import Layout
from .lettering import lettered
from .paths import Box, element, filled, paired, placed, stroked
from .tinctures import INKS, contrasting, shade, shows_on


def devices(design: Design, layout: Layout) -> str:
    if not design.device:
        return ""
    tincture, drawn = design.device.tincture, emblem(design.device.kind)
    # On a saltire the devices are small, and too near its tincture they cannot be counted.
    if design.cross and layout.device_ground == design.cross.tincture:
        tincture = tincture if shows_on(tincture, layout.device_ground) else design.field
    elif design.cross and tincture == design.field:
        tincture = design.cross.tincture
    ink, edge = INKS[tincture], shade(tincture)
    layers = (
        filled(drawn.body, ink)
        + stroked(drawn.lines, ink, drawn.line_width)
        + stroked(drawn.details, edge, 1.8)
    )
    # An edge costs another path, so only a device that might be lost on its ground has one.
    grounds = (layout.device_ground, *(design.division.tinctures if design.division else ()))
    if not all(shows_on(tincture, ground) for ground in grounds):
        layers = (
            stroked(drawn.body, edge, 3) + stroked(drawn.lines, edge, drawn.line_width + 3) + layers
        )
    copies = "".join(
        element(
            "g",
            layers,
            transform=f"translate({box.x:.1f} {box.y:.1f}) scale({box.width / 100:.3f})",
        )
        for box in layout.devices
    )
    return element("g", copies, stroke_linecap="round", stroke_linejoin="round")


def _scroll(box: Box) -> str:
    x, y = box.width / 2 - 4, box.height / 2
    tails = paired(
        f"M{x - 4:g} {3 - y:g}L{x + 9:g} {3 - y:g} {x + 5:g} 3 {x + 9:g} {y + 3:g} {x - 4:g} {y + 3:g}Z"
    )
    band = f"M{-x:g} {-y:g}L{x:g} {-y:g} {x:g} {y:g} {-x:g} {y:g}Z"
    return "".join(
        element("path", d=placed(path, box.x, box.y), fill=ink, stroke="#555555", stroke_width=0.5)
        for path, ink in ((tails, "#ddd5c0"), (band, "#fffcf2"))
    )


def _painted_with(design: Design, ground: str) -> tuple[str, ...]:
    return design.device.tincture if design.device else "gold", contrasting(ground)


def motto(design: Design, layout: Layout, family: str) -> str:
    if not design.motto:
        return ""
    ground = "white" if layout.scroll else layout.motto_ground
    liked = (
        (design.field, contrasting(ground))
        if layout.scroll or design.cross
        else _painted_with(design, ground)
    )
    tincture = design.motto_tincture
    if not tincture or tincture == ground or (layout.scroll and not shows_on(tincture, ground)):
        tincture = next(each for each in liked if shows_on(each, ground))
    if not layout.scroll:
        return lettered(design.motto, layout.motto, INKS[tincture], family)
    (box,) = layout.motto
    inside = box._replace(width=box.width - 13, height=box.height * 0.85)
    return _scroll(box) + lettered(design.motto, [inside], INKS[tincture], family)
