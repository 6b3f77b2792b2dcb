"""A whole site: `index.html`, and the files that it names, each under its content's digest."""

import gzip
import json
from hashlib import sha256

from ...web.offered_lists import OfferedLists
from ..frame import site_page
from .page import page_files
from .parts import parts
from .places import PYODIDE, Files

_DIGEST_LENGTH = 12


def _digest(*contents: bytes) -> str:
    digests = b"".join(sha256(content).digest() for content in contents)
    return sha256(digests).hexdigest()[:_DIGEST_LENGTH]


def _packed_parts() -> tuple[Files, dict[str, object]]:
    """They are compressed here, since a plain host may not do it. Also gives where each is."""
    files = {}
    places: dict[str, object] = {}
    for part, content in parts().items():
        path = f"parts/{part}-{_digest(content)}.bin"
        files[path] = gzip.compress(content, mtime=0)
        places[part] = {"path": path, "bytes": len(files[path])}
    return files, places


def _contents(places: dict[str, object]) -> bytes:
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    # Pyodide's other packages are on another host, so it is told of none.
    contents = {"parts": places, "lock": {"info": lock["info"], "packages": {}}}
    return f"export default {json.dumps(contents)};\n".encode()


def site_files() -> Files:
    files, places = _packed_parts()
    page = page_files() | {"site/contents.js": _contents(places)}
    folder = f"release-{_digest(*page.values())}/"
    files |= {folder + path: content for path, content in page.items()}
    files["index.html"] = site_page(OfferedLists(), folder).encode()
    return files
