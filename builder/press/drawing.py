"""Layers drawn as plain data, which one process can make and another put in a PDF.

Lengths are in CSS pixels. WeasyPrint gives a font and its glyphs the same names in every
process, so drawings from anywhere can share one copy of each font.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from .layers import Layer
from .typesetter import Typesetter, load_weasyprint

# So that the boxes of a whole tournament's cards are never in memory together.
_LAYERS_AT_ONCE = 200
# A page costs more than most layers, so all lie in the corner of one, and each is painted alone.
_HEAP = '<!DOCTYPE html><html lang="en"><body>{}'
_HEAP_STYLE = "@page { margin: 0; } body > div { position: absolute !important; z-index: 0; }"


class Glyphs(NamedTuple):
    """Those that a drawing uses of one font, by their numbers in it."""

    widths: dict[int, int]
    letters: dict[int, str]


class Form(NamedTuple):
    """What a PDF's form object holds."""

    operators: bytes
    graphics_states: dict[str, Any]
    inner_forms: list[tuple[list[float], "Form"]]  # each with its bounds


class Drawing(NamedTuple):
    left: float  # of its piece, as are the next two
    top: float
    height: float
    form: Form | None  # None if it needs more than a Form can hold
    glyphs: dict[int, Glyphs]  # by WeasyPrint's key for the font


def _stacks(layers: Sequence[Layer], typesetter: Typesetter) -> list[Any]:
    """What WeasyPrint would paint for each of these layers, which have the same style sheets."""
    html = _HEAP.format("".join(layer.html for layer in layers))
    [page] = typesetter.laid_out(html, (*layers[0].style_sheets, _HEAP_STYLE)).pages
    [root] = load_weasyprint().stacking.StackingContext.from_page(page._page_box).zero_z_contexts
    return list(root.zero_z_contexts)


def _paint(stack: Any, stream: Any) -> None:
    load_weasyprint().draw.draw_stacking_context(stream, stack)


def _new_stream(fonts: dict[int, Any], page: Any) -> Any:
    kinds = ("ExtGState", "XObject", "Pattern", "Shading", "ColorSpace")
    resources: dict[str, object] = {kind: {} for kind in kinds}
    return load_weasyprint().pdf.stream.Stream(
        fonts,
        (0, 0, page.width, page.height),
        resources,
        images={},
        tags=None,
        color_profiles={},
        output_intent=None,
        extra={"Resources": resources},
    )


def _form(stream: Any) -> Form | None:
    """None if it has a pattern, a gradient, a mask or a bitmap."""
    resources = stream.extra["Resources"]
    states = resources["ExtGState"]
    has_a_mask = any("SMask" in state for state in states.values())
    if resources["Pattern"] or resources["Shading"] or has_a_mask:
        return None
    inner_forms = []
    for group in resources["XObject"].values():
        form = None if group is None else _form(group)
        if form is None:
            return None
        inner_forms.append((list(group.extra["BBox"]), form))
    return Form(b"\n".join(stream.stream), states, inner_forms)


def _drawing(stack: Any) -> Drawing:
    fonts: dict[int, Any] = {}
    stream = _new_stream(fonts, stack.page)
    _paint(stack, stream)
    # A letter that no font has gets a number that holds only in this drawing.
    lacks_letters = any(font.missing for font in fonts.values())
    return Drawing(
        left=stack.box.border_box_x(),
        top=stack.box.border_box_y(),
        height=stack.box.height,
        form=None if lacks_letters else _form(stream),
        glyphs={key: Glyphs(font.widths, font.to_unicode) for key, font in fonts.items()},
    )


def _lots(layers: Iterable[Layer]) -> Iterator[list[Layer]]:
    """Layers that can be laid out together."""
    by_style: dict[tuple[str, ...], list[Layer]] = {}
    for layer in layers:
        by_style.setdefault(layer.style_sheets, []).append(layer)
    for alike in by_style.values():
        for start in range(0, len(alike), _LAYERS_AT_ONCE):
            yield alike[start : start + _LAYERS_AT_ONCE]


def drawings_of(layers: Iterable[Layer], typesetter: Typesetter) -> dict[Layer, Drawing]:
    drawings = {}
    for lot in _lots(layers):
        for layer, stack in zip(lot, _stacks(lot, typesetter), strict=True):
            drawings[layer] = _drawing(stack)
    return drawings


def new_form(stream: Any, left: float, top: float, right: float, bottom: float) -> Any:
    """An empty form object that the stream may draw."""
    form = stream.add_group(left, top, right - left, bottom - top)
    # Some printers turn a transparency group into a bitmap.
    del form.extra["Group"]
    return form


def _copy(form: Form, stream: Any) -> None:
    stream.stream.append(form.operators)
    stream.extra["Resources"]["ExtGState"].update(form.graphics_states)
    for bounds, inner in form.inner_forms:
        _copy(inner, new_form(stream, *bounds))


def draw(
    layer: Layer, drawing: Drawing, stream: Any, fonts: dict[int, Any], typesetter: Typesetter
) -> None:
    """Into an empty form object of a PDF that has these fonts so far."""
    if drawing.form is None or not drawing.glyphs.keys() <= fonts.keys():
        # Painting it again here brings in what is lacking, such as a font not yet used.
        [stack] = _stacks([layer], typesetter)
        _paint(stack, stream)
        return
    _copy(drawing.form, stream)
    for key, glyphs in drawing.glyphs.items():
        fonts[key].widths = glyphs.widths | fonts[key].widths
        fonts[key].to_unicode = glyphs.letters | fonts[key].to_unicode
