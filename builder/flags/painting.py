"""What is painted on the cloth: the devices and the motto."""

from ..model.colours import Design, Device
from .devices import emblem
from .layout import Layout
from .lettering import lettered
from .paths import Box, element, filled, paired, placed, stroked
from .tinctures import INKS, contrasting, shade, shows_on

_DETAIL_WIDTH = 1.8
_EDGE_WIDTH = 3
_SCROLL_INK = "#fffcf2"
_SCROLL_TAILS_INK = "#ddd5c0"
_SCROLL_EDGE_INK = "#555555"


def _device_tincture(design: Design, device: Device, ground: str) -> str:
    if not design.cross:
        return device.tincture
    if ground == design.cross.tincture:
        # On a saltire the devices are small, and too near its tincture they cannot be counted.
        return device.tincture if shows_on(device.tincture, ground) else design.field
    if device.tincture == design.field:
        return design.cross.tincture
    return device.tincture


def _device(design: Design, device: Device, ground: str) -> str:
    drawn = emblem(device.kind)
    tincture = _device_tincture(design, device, ground)
    ink = INKS[tincture]
    edge_ink = shade(tincture)
    layers = (
        filled(drawn.body, ink)
        + stroked(drawn.lines, ink, drawn.line_width)
        + stroked(drawn.details, edge_ink, _DETAIL_WIDTH)
    )
    grounds = [ground]
    if design.division:
        grounds += design.division.tinctures
    # An edge costs another path, so only a device that might be lost on its ground has one.
    if all(shows_on(tincture, beneath) for beneath in grounds):
        return layers
    body_edge = stroked(drawn.body, edge_ink, _EDGE_WIDTH)
    lines_edge = stroked(drawn.lines, edge_ink, drawn.line_width + _EDGE_WIDTH)
    return body_edge + lines_edge + layers


def devices(design: Design, layout: Layout) -> str:
    if not design.device:
        return ""
    device = _device(design, design.device, layout.device_ground)
    copies = ""
    for box in layout.devices:
        transform = f"translate({box.x:.1f} {box.y:.1f}) scale({box.width / 100:.3f})"
        copies += element("g", device, transform=transform)
    return element("g", copies, stroke_linecap="round", stroke_linejoin="round")


def _scroll(box: Box) -> str:
    def piece(path: str, ink: str) -> str:
        in_place = placed(path, box.x, box.y)
        return element("path", d=in_place, fill=ink, stroke=_SCROLL_EDGE_INK, stroke_width=0.5)

    x = box.width / 2 - 4
    y = box.height / 2
    tail = (
        f"M{x - 4:g} {3 - y:g}L{x + 9:g} {3 - y:g} {x + 5:g} 3 "
        f"{x + 9:g} {y + 3:g} {x - 4:g} {y + 3:g}Z"
    )
    band = f"M{-x:g} {-y:g}L{x:g} {-y:g} {x:g} {y:g} {-x:g} {y:g}Z"
    return piece(paired(tail), _SCROLL_TAILS_INK) + piece(band, _SCROLL_INK)


def _usual_motto_tincture(design: Design, layout: Layout) -> str:
    if layout.scroll or design.cross:
        return design.field
    if design.device:
        return design.device.tincture
    return "gold"


def _motto_tincture(design: Design, layout: Layout) -> str:
    """The design's own, unless it gives none or that would be lost."""
    ground = "white" if layout.scroll else layout.motto_ground
    own = design.motto_tincture
    if own and own != ground:
        lost_on_scroll = layout.scroll and not shows_on(own, ground)
        if not lost_on_scroll:
            return own
    usual = _usual_motto_tincture(design, layout)
    return usual if shows_on(usual, ground) else contrasting(ground)


def motto(design: Design, layout: Layout, family: str) -> str:
    if not design.motto:
        return ""
    ink = INKS[_motto_tincture(design, layout)]
    if not layout.scroll:
        return lettered(design.motto, layout.motto, ink, family)
    (box,) = layout.motto
    inside = box._replace(width=box.width - 13, height=box.height * 0.85)
    return _scroll(box) + lettered(design.motto, [inside], ink, family)
