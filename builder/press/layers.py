"""How a template puts pieces, such as cards, on a sheet. Lengths are in millimetres.

A piece is made of layers that lie over one another, so that like pieces can share some.
"""

from collections.abc import Callable

from markupsafe import Markup

# What a template has between `call` and `endcall`.
Content = Callable[[], str]

_PIECE = Markup('<div class="{}" style="left:{}mm;top:{}mm">{}</div>\n')
_LAYER = Markup('<div class="layer">{}</div>')
_STYLED_LAYER = Markup('<div class="layer" style="{}">{}</div>')


class Inline:
    """Writes every piece out in full, as a browser needs."""

    def piece(self, kind: str, left: float, top: float, *, caller: Content) -> Markup:
        return _PIECE.format(kind, left, top, caller())

    def layer(self, style: str = "", *, caller: Content) -> Markup:
        if style:
            return _STYLED_LAYER.format(style, caller())
        return _LAYER.format(caller())
