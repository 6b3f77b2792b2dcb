"""What a phone needs to install the site: a manifest and icons, in the page's colours."""

import json
import re
from hashlib import sha256

from .icons import icon
from .places import Files

_APPLE_PIXELS = 180
_PIXELS = (192, 512)
# The drawing's share of an icon. A mask may leave only a circle, four fifths as wide.
_SHARES = {"any": 1.15, "maskable": 0.88}


def _colour(style: bytes, name: str) -> str:
    return str(re.findall(rf"--{name}: (#\w+)", style.decode())[0])


def _icon(style: bytes, pixels: int, purpose: str) -> bytes:
    return icon(pixels, _SHARES[purpose], _colour(style, "ink1"), _colour(style, "cream"))


def apple_icon(style: bytes) -> bytes:
    return _icon(style, _APPLE_PIXELS, "any")


def manifest_files(style: bytes) -> Files:
    """The icons are outside the release's folder, so that a phone sees no change in them."""
    files = {}
    icons = []
    for purpose in _SHARES:
        for pixels in _PIXELS:
            png = _icon(style, pixels, purpose)
            path = f"parts/icon-{sha256(png).hexdigest()[:12]}.png"
            files[path] = png
            sizes = f"{pixels}x{pixels}"
            icons.append({"src": path, "sizes": sizes, "type": "image/png", "purpose": purpose})
    # With no `id`, which would be the same for every site of an origin.
    manifest = {
        "name": "Battalia",
        "description": "An army-list builder and print shop for pike-and-shot wargames",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": _colour(style, "band"),
        "background_color": _colour(style, "cream"),
        "icons": icons,
    }
    return files | {"manifest.webmanifest": json.dumps(manifest, indent=2).encode()}
