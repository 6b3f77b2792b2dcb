"""The server's routes and guards."""

from collections.abc import Sequence
from pathlib import PureWindowsPath
from typing import Any

from flask import Flask, Response, abort, request
from werkzeug.exceptions import HTTPException

from ..files.lists.named_files import confined_to
from ..files.text.reader import parse
from ..files.text.yaml_text import MOST_BYTES, decoded
from ..model.names import slug
from ..model.problems import Problem, UserError
from ..press.fonts import FACES
from ..press.pages import pack_html
from ..press.pdf import pdf_of_many
from ..press.settings import GAME_DAY, PARTS, CardSize, Paper, Scale, Settings
from .actions import HEAVY_WORK, outcome
from .links import linked_file
from .offered_lists import OfferedLists
from .screens import force_screen, rendered, start_screen

# A force and an event of the greatest size, with every byte escaped.
MOST_REQUEST_BYTES = 6 * MOST_BYTES + 100_000

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src data:; connect-src 'self'; form-action 'none'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


def _guard(app: Flask, hosts: Sequence[str]) -> None:
    app.config.update(
        TRUSTED_HOSTS=list(hosts),
        MAX_CONTENT_LENGTH=MOST_REQUEST_BYTES,
        MAX_FORM_MEMORY_SIZE=MOST_REQUEST_BYTES,
    )

    @app.before_request
    def refuse_other_sites() -> None:
        if request.origin not in (None, request.host_url.rstrip("/")):
            abort(403, "Only Battalia's own page may ask this server.")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    @app.errorhandler(UserError)
    def users_mistake(error: UserError) -> tuple[dict[str, Any], int]:
        # The lines of a draft mean nothing to one who has never seen its text.
        opening = request.endpoint == "open_file"
        return {"notices": [str(each) if opening else each.message for each in error.problems]}, 422

    @app.errorhandler(HTTPException)
    def refusal(error: HTTPException) -> tuple[dict[str, Any], int]:
        return {"notices": [error.description]}, error.code or 500


def _serve_assets(app: Flask) -> None:
    @app.get("/")
    def page() -> str:
        return rendered("page.html")

    @app.get("/page.css")
    def style() -> Response:
        return Response(rendered("page.css", faces=FACES), mimetype="text/css")

    @app.get("/page.js")
    def script() -> Response:
        return Response(rendered("page.js"), mimetype="text/javascript")

    @app.get(f"/fonts/<int(max={len(FACES) - 1}):number>")
    def font(number: int) -> Response:
        return Response(FACES[number].path.read_bytes(), mimetype="font/ttf")


def _print_settings() -> Settings:
    form = request.form
    if not (parts := tuple(each for each in PARTS if each in form.getlist("part"))):
        raise UserError(Problem("UNCODED", "No part is ticked. Tick at least one."))
    return Settings(
        () if parts == GAME_DAY else parts,
        form.get("paper", Paper.A4, type=Paper),
        form.get("scale", Scale.INCHES, type=Scale),
        form.get("card-size", CardSize.POKER, type=CardSize),
        "duplex" in form,
    )


def create_app(offered: OfferedLists, hosts: Sequence[str] = ("127.0.0.1", "localhost")) -> Flask:
    app = Flask(__name__, static_folder=None)
    _guard(app, hosts)
    _serve_assets(app)

    @app.post("/view")
    @confined_to(*offered.colour_files)
    def view() -> dict[str, Any]:
        if not (request.form.get("force") or request.form.get("do") == "begin"):
            return {"html": start_screen(offered, request.form)}
        draft, marks, notices = outcome(request.form, offered)
        name = draft.muster.name
        return {
            "html": force_screen(draft, marks, request.form),
            "notices": notices,
            "draft": {
                "force": draft.text,
                "event": draft.event,
                "marks": marks,
                "name": name,
                "file": slug(name) or "force",
            },
        }

    @app.post("/open/<any(force, event):kind>")
    def open_file(kind: str) -> dict[str, str]:
        """A file's or a link's text, once it is known to be sound. Its name is only a label."""
        upload = request.files.get("file")
        content = (
            upload.read(MOST_BYTES + 1) if upload is not None else linked_file(request.form["link"])
        )
        parse(
            content,
            PureWindowsPath(upload.filename or "").name if upload is not None else "The link",
            kind,
        )
        return {"text": decoded(content)}

    @app.post("/print")
    @confined_to(*offered.colour_files)
    def print_pack() -> Response:
        mustered, settings = outcome(request.form, offered).draft.muster, _print_settings()
        with HEAVY_WORK:
            return Response(
                pdf_of_many(pack_html([mustered], settings)), mimetype="application/pdf"
            )

    return app
