"""The inks that stand for each tincture, and which of them show on which."""

INKS = {
    "white": "#ffffff",
    "black": "#1f1d1e",
    "red": "#c4252b",
    "crimson": "#8f1731",
    "blue": "#21468f",
    "sky": "#7db4de",
    "green": "#23713f",
    "yellow": "#f6d032",
    "gold": "#e0b040",
    "silver": "#d5d9de",
    "orange": "#ec7f23",
    "tawny": "#c4702b",
    "purple": "#63307f",
    "pink": "#eba3b4",
    "grey": "#8d9094",
    "brown": "#6d452a",
}

# Lightnesses, from 0 to 1.
_VISIBLE_DIFFERENCE = 0.22
_PALE = 0.6
_DARK = 0.3


def _channels(tincture: str) -> bytes:
    return bytes.fromhex(INKS[tincture][1:])


def lightness(tincture: str) -> float:
    """From 0 to 1, as it prints in grey."""
    red, green, blue = _channels(tincture)
    return (0.3 * red + 0.59 * green + 0.11 * blue) / 255


def shows_on(tincture: str, ground: str) -> bool:
    return abs(lightness(tincture) - lightness(ground)) > _VISIBLE_DIFFERENCE


def contrasting(ground: str) -> str:
    return "black" if lightness(ground) > _PALE else "white"


def shade(tincture: str) -> str:
    """The ink for lines painted on this tincture: halfway to white, or to black."""
    towards = 255 if lightness(tincture) < _DARK else 0
    return "#" + bytes((channel + towards) // 2 for channel in _channels(tincture)).hex()
