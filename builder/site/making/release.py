"""A whole site: `index.html`, and the files that it names, each under its content's digest."""

import gzip
import json
from hashlib import sha256

from ..club import NO_CLUB, Club
from ..frame import site_page
from .home_screen import apple_icon, manifest_files
from .page import page_files
from .parts import parts
from .places import PYODIDE, SCRATCH, SITE_TEMPLATES, Files, keep
from .service_worker import service_worker

_DIGEST_LENGTH = 12


def _digest(*contents: bytes) -> str:
    digests = b"".join(sha256(content).digest() for content in contents)
    return sha256(digests).hexdigest()[:_DIGEST_LENGTH]


def _compressed(content: bytes, path: str) -> bytes:
    """It takes seconds, so it is kept for the next build."""
    kept = SCRATCH / path
    if not kept.exists():
        keep(kept, gzip.compress(content, mtime=0))
    return kept.read_bytes()


def _packed_parts(club: Club) -> tuple[Files, dict[str, object]]:
    """They are compressed here, since a plain host may not do it. Also gives where each is."""
    files = {}
    places: dict[str, object] = {}
    for part, content in parts(club.files()).items():
        path = f"parts/{part}-{_digest(content)}.bin"
        files[path] = _compressed(content, path)
        places[part] = {"path": path, "bytes": len(files[path])}
    return files, places


def _contents(places: dict[str, object]) -> bytes:
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    # Pyodide's other packages are on another host, so it is told of none.
    contents = {"parts": places, "lock": {"info": lock["info"], "packages": {}}}
    return f"export default {json.dumps(contents)};\n".encode()


def site_files(club: Club = NO_CLUB) -> Files:
    files, places = _packed_parts(club)
    page = page_files() | {"site/contents.js": _contents(places)}
    page["site/status.css"] = (SITE_TEMPLATES / "status.css").read_bytes()
    page["site/apple-touch-icon.png"] = apple_icon(page["page.css"])
    folder = f"release-{_digest(*page.values())}/"
    files |= {folder + path: content for path, content in page.items()}
    files["index.html"] = site_page(club.offered(), folder).encode()
    files |= manifest_files(page["page.css"])
    return files | {"service-worker.js": service_worker(files, folder)}
