"""A print as a PDF: its pages, with the drawings of its layers placed in their gaps."""

import gc
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from .drawing import Drawing, draw, drawings_of, new_form
from .layers import Job, Layer
from .typesetter import Typesetter, new_typesetter

if TYPE_CHECKING:
    from .pages import Print

# How far, in CSS pixels, a layer may reach above its page or to the left of it.
_OVERHANG = 50


class _Forms:
    """A PDF holds each layer once, as a form object, however many pieces have it."""

    def __init__(
        self, drawings: Mapping[Layer, Drawing], fonts: dict[int, Any], typesetter: Typesetter
    ) -> None:
        self._drawings = drawings
        self._fonts = fonts
        self._typesetter = typesetter
        self._names: dict[Layer, str] = {}

    def _add(self, layer: Layer, stream: Any) -> str:
        _, _, width, height = stream.page_rectangle
        form = new_form(stream, -_OVERHANG, -_OVERHANG, width, height)
        draw(layer, self._drawings[layer], form, self._fonts, self._typesetter)
        name: str = form.id
        return name

    def place(self, piece: Sequence[Layer], stream: Any, left: float, top: float) -> None:
        for layer in piece:
            if layer not in self._names:
                self._names[layer] = self._add(layer, stream)
            drawing = self._drawings[layer]
            with stream.stacked():
                stream.transform(e=left - drawing.left, f=top - drawing.top)
                stream.draw_x_object(self._names[layer])
            if layer.is_block:
                top += drawing.height


class _FilledPage:
    """Stands in for one of WeasyPrint's pages, and paints the pieces in its gaps too."""

    def __init__(self, page: Any, job: Job, forms: _Forms) -> None:
        self._page = page
        self._pieces = job.pieces
        self._forms = forms
        # Nothing links to a gap.
        self.anchors: dict[str, object] = {}

    def __getattr__(self, name: str) -> Any:
        return getattr(self._page, name)

    def paint(self, stream: Any, scale: float) -> None:
        self._page.paint(stream, scale)
        with stream.stacked():
            stream.transform(a=scale, d=scale)
            for anchor, (left, top, *_) in self._page.anchors.items():
                self._forms.place(self._pieces[anchor], stream, left, top)


def filled(
    laid_out: Any, job: Job, drawings: Mapping[Layer, Drawing], typesetter: Typesetter
) -> bytes:
    """The PDF of a job whose pages are laid out and whose layers are drawn."""
    forms = _Forms(drawings, laid_out.fonts, typesetter)
    laid_out.pages = [_FilledPage(page, job, forms) for page in laid_out.pages]
    content: bytes = laid_out.write_pdf()
    return content


def pdf_of(document: "Print") -> bytes:
    """In this process alone, which may go on to make more."""
    job = document.job()
    with new_typesetter() as typesetter:
        drawings = drawings_of(job.layers, typesetter)
        content = filled(typesetter.laid_out(job.html, job.style_sheets), job, drawings, typesetter)
    gc.collect()
    return content
