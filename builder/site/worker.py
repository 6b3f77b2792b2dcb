"""What the worker calls: one request in, one answer out, with no network between."""

import gc
import io
import sys
from collections.abc import Callable
from typing import Any, NamedTuple

from werkzeug.wrappers import Response

from ..web.app import create_app
from .club import built_in
from .parts import LaterModules, PartWanted, forget_broken_imports


class Answer(NamedTuple):
    status: int = 0
    headers: tuple[tuple[str, str], ...] = ()
    body: bytes = b""
    wanted: str = ""  # a part to fetch, before the request is made again


def _request(path: str, media_type: str, body: bytes) -> dict[str, Any]:
    return {
        "REQUEST_METHOD": "POST",
        "PATH_INFO": f"/{path}",
        "CONTENT_TYPE": media_type,
        "CONTENT_LENGTH": str(len(body)),
        "SERVER_NAME": "localhost",
        "SERVER_PORT": "80",
        "wsgi.url_scheme": "http",
        "wsgi.input": io.BytesIO(body),
        "wsgi.errors": sys.stderr,
    }


def start() -> Callable[[str, str, bytes], Answer]:
    sys.meta_path.append(LaterModules())
    app = create_app(built_in())
    gc.freeze()  # so that no collection looks through the modules
    gc.enable()

    def answer(path: str, media_type: str, body: bytes) -> Answer:
        try:
            response = Response.from_app(app, _request(path, media_type, bytes(body)))
        except PartWanted as wanted:
            forget_broken_imports()
            return Answer(wanted=wanted.part.value)
        return Answer(response.status_code, tuple(response.headers), response.get_data())

    return answer
