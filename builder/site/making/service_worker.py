"""`service-worker.js`, which knows the digest of every file of its release."""

import json
from base64 import b64encode
from hashlib import sha256
from pathlib import PurePosixPath

from ...web.guards import policy_text
from ..policy import PAGE_POLICY, WORKER_POLICY
from .places import SITE_TEMPLATES, Files

_SOURCE = SITE_TEMPLATES / "service-worker" / "service-worker.js"
# Not from `mimetypes`, whose answers depend on the machine.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


def _type(path: str) -> str:
    return _TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")


def service_worker(files: Files, folder: str) -> bytes:
    """A file beside it keeps its name from release to release, so the host's copy may be stale,
    or newer. The script carries those itself."""
    fetched = {}
    carried = {}
    for path, content in files.items():
        if "/" in path:
            digest = b64encode(sha256(content).digest()).decode()
            fetched[path] = {"digest": digest, "type": _type(path)}
        else:
            carried[path] = {"text": content.decode(), "type": _type(path)}
    built = {
        "folder": folder,
        "files": fetched,
        "texts": carried,
        "pagePolicy": policy_text(PAGE_POLICY),
        "workerPolicy": policy_text(WORKER_POLICY),
    }
    source = _SOURCE.read_text(encoding="utf-8")
    # In braces, so that a script that is cut short does not parse.
    return f"{{\nconst BUILT = {json.dumps(built)};\n{source}}}\n".encode()
