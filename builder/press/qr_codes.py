"""An address as a QR code."""

from io import BytesIO

from . import pictures

_PIXELS_A_MODULE = 4
_MILLIMETRES_A_MODULE = 0.45  # which a phone reads from an office printer's page


def qr_code(address: str) -> pictures.Picture:
    """Its size is the least for paper, with its white margin."""
    import segno

    code = segno.make_qr(address, error="L", encoding="utf-8")
    svg = BytesIO()
    code.save(svg, kind="svg", scale=_PIXELS_A_MODULE, light="white", xmldecl=False)
    side = round(code.symbol_size()[0] * _MILLIMETRES_A_MODULE, 2)
    return pictures.Picture(pictures.address(svg.getvalue().decode()), side, side)
