"""How a template puts pieces, such as cards, on a page. Lengths are in millimetres.

A piece is made of layers that lie over one another, or of blocks that follow one another down
it, so that like pieces can share some. A PDF lays out each distinct one once, away from its page.
So a piece may not take its style or its size from what is around it, and the page may not take a
size from what is in a piece.
"""

from collections.abc import Callable
from typing import NamedTuple

from markupsafe import Markup

# What a template has between `call` and `endcall`.
Content = Callable[[], str]

_PIECE = Markup('<div class="{}" style="{}">{}</div>')
# Its anchor then gives the corner that the piece has before any transform.
_GAP = Markup('<div id="{}" class="{} unseen" style="transform:none;{}"></div>')
_LAYER = Markup('<div class="layer">{}</div>')
_BLOCK = Markup('<div class="block">{}</div>')
_STYLED_LAYER = Markup('<div class="layer" style="{}">{}</div>')


class Layer(NamedTuple):
    """All that decides how a layer looks."""

    style_sheets: tuple[str, ...]
    html: str  # of its piece, with no other layer
    is_block: bool = False  # the next lies below it


class Inline:
    """Writes every piece out in full, as a browser needs."""

    def piece(
        self,
        kind: str,
        left: float | None = None,
        top: float | None = None,
        style: str = "",
        *,
        caller: Content,
    ) -> Markup:
        """One with no place stands where the text has reached."""
        place = "" if left is None else f"left:{left}mm;top:{top}mm;"
        return self._whole(kind, place, style, caller().strip())

    def layer(self, style: str = "", *, caller: Content) -> Markup:
        html = _STYLED_LAYER.format(style, caller()) if style else _LAYER.format(caller())
        return self._part(html, is_block=False)

    def block(self, *, caller: Content) -> Markup:
        return self._part(_BLOCK.format(caller()), is_block=True)

    def _whole(self, kind: str, place: str, style: str, content: str) -> Markup:
        return _PIECE.format(kind, place + style, content)

    def _part(self, html: Markup, is_block: bool) -> Markup:
        return html


class Apart(Inline):
    """Leaves a gap for each piece, and keeps its layers by the gap's anchor."""

    def __init__(self, name: str, style_sheets: tuple[str, ...]) -> None:
        self.pieces: dict[str, list[Layer]] = {}
        self._name = name
        self._style_sheets = style_sheets
        self._parts: list[tuple[Markup, bool]] = []  # of the piece in hand

    def _whole(self, kind: str, place: str, style: str, content: str) -> Markup:
        # The lowest layer is the piece's own border, with whatever is in no other layer.
        layers = [Layer(self._style_sheets, _PIECE.format(kind, style, content))]
        for html, is_block in self._parts:
            alone = _PIECE.format(f"{kind} unseen", style, html)
            layers.append(Layer(self._style_sheets, alone, is_block))
        self._parts = []
        anchor = f"{self._name}-{len(self.pieces)}"
        self.pieces[anchor] = layers
        return _GAP.format(anchor, kind, place + style)

    def _part(self, html: Markup, is_block: bool) -> Markup:
        self._parts.append((html, is_block))
        return Markup()


class Job(NamedTuple):
    """A print as a PDF is made from it. It is plain data, which can go to another process."""

    html: str  # with gaps for the pieces, and no style sheet
    style_sheets: tuple[str, ...]
    pieces: dict[str, list[Layer]]  # by the anchor of each one's gap

    @property
    def layers(self) -> list[Layer]:
        """Each distinct one."""
        return list(dict.fromkeys(layer for piece in self.pieces.values() for layer in piece))
