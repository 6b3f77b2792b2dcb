"""The drum, as PNG icons. PDFium draws it, since WeasyPrint would need Pango."""

import io
from typing import Any
from xml.etree import ElementTree

import pypdfium2
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path
from PIL import ImageColor
from pypdfium2 import raw

from .places import CHECKOUT

_DRAWING = CHECKOUT / "templates" / "emblems" / "drum.svg"
_WHITE = "#fff"
_OPAQUE = 255
_STEPS = {
    "moveTo": raw.FPDFPath_MoveTo,
    "lineTo": raw.FPDFPath_LineTo,
    "curveTo": raw.FPDFPath_BezierTo,
    "closePath": raw.FPDFPath_Close,
}


def _outline(data: str) -> Any:
    pen = RecordingPen()
    parse_path(data, pen)
    path = raw.FPDFPageObj_CreateNewPath(0, 0)
    for step, points in pen.value:
        if step != "endPath":
            _STEPS[step](path, *(number for point in points for number in point))
    return path


def _shape(element: ElementTree.Element, ink: str) -> Any:
    """An emblem has one colour, besides white."""
    path = _outline(element.attrib["d"])
    fill = element.get("fill")
    raw.FPDFPageObj_SetFillColor(path, *ImageColor.getrgb(fill if fill == _WHITE else ink), _OPAQUE)
    raw.FPDFPageObj_SetStrokeColor(path, *ImageColor.getrgb(ink), _OPAQUE)
    raw.FPDFPageObj_SetStrokeWidth(path, float(element.get("stroke-width", 1)))
    raw.FPDFPageObj_SetLineCap(path, raw.FPDF_LINECAP_ROUND)
    raw.FPDFPageObj_SetLineJoin(path, raw.FPDF_LINEJOIN_ROUND)
    raw.FPDFPath_SetDrawMode(path, raw.FPDF_FILLMODE_WINDING if fill else 0, True)
    return path


def icon(pixels: int, share: float, ink: str, ground: str) -> bytes:
    """`share` is the width of the drawing's box, over the icon's."""
    drawing = ElementTree.parse(_DRAWING).getroot()
    _, _, width, height = map(float, drawing.attrib["viewBox"].split())
    scale = pixels * share / width
    left = (pixels - width * scale) / 2
    top = (pixels + height * scale) / 2  # a PDF's y runs upwards
    with pypdfium2.PdfDocument.new() as document:
        page = document.new_page(pixels, pixels)
        for element in drawing.iterfind(".//{*}path"):
            shape = _shape(element, ink)
            raw.FPDFPageObj_Transform(shape, scale, 0, 0, -scale, left, top)
            raw.FPDFPage_InsertObject(page, shape)
        picture = page.render(fill_color=(*ImageColor.getrgb(ground), _OPAQUE)).to_pil()
    png = io.BytesIO()
    picture.save(png, "PNG")
    return png.getvalue()
