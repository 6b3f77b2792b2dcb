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


def _place(left: float | None, top: float | None) -> str:
    """A piece with no place stands where the text has reached."""
    return "" if left is None else f"left:{left}mm;top:{top}mm;"


def _layer(style: str, content: str) -> Markup:
    return _STYLED_LAYER.format(style, content) if style else _LAYER.format(content)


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
        return _PIECE.format(kind, _place(left, top) + style, caller())

    def layer(self, style: str = "", *, caller: Content) -> Markup:
        return _layer(style, caller())

    def block(self, *, caller: Content) -> Markup:
        return _BLOCK.format(caller())


class Apart:
    """Leaves a gap for each piece, and keeps its layers by the gap's anchor."""

    def __init__(self, name: str, style_sheets: tuple[str, ...]) -> None:
        self.pieces: dict[str, list[Layer]] = {}
        self._name = name
        self._style_sheets = style_sheets
        self._layers: list[Layer] = []  # of the piece in hand, not yet inside it

    def piece(
        self,
        kind: str,
        left: float | None = None,
        top: float | None = None,
        style: str = "",
        *,
        caller: Content,
    ) -> Markup:
        self._layers = []
        # The lowest layer is the piece's own border, with whatever is in no other layer.
        layers = [Layer(self._style_sheets, _PIECE.format(kind, style, caller().strip()))]
        for layer in self._layers:
            layers.append(layer._replace(html=_PIECE.format(f"{kind} unseen", style, layer.html)))
        anchor = f"{self._name}-{len(self.pieces)}"
        self.pieces[anchor] = layers
        return _GAP.format(anchor, kind, _place(left, top) + style)

    def layer(self, style: str = "", *, caller: Content) -> Markup:
        self._layers.append(Layer(self._style_sheets, _layer(style, caller())))
        return Markup()

    def block(self, *, caller: Content) -> Markup:
        self._layers.append(Layer(self._style_sheets, _BLOCK.format(caller()), is_block=True))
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
