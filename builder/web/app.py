"""The server's routes."""

from collections.abc import Sequence
from pathlib import PureWindowsPath

from flask import Flask, Response, request

from ..files.text.reader import parse
from ..files.text.yaml_text import MOST_BYTES, decoded
from ..loading.entry_file import typed_text
from ..model.names import slug
from ..press import pictures
from ..press.fonts import FACES
from ..press.inks import INKS
from ..press.pages import pack_html
from ..press.pdf import pdf_of_many
from .actions import MAKING_A_FORCE, outcome
from .guards import guard
from .links import linked_file
from .offered_lists import OfferedLists
from .pasting import TEXT_FIELD
from .screens import force_screen, paste_screen, rendered, start_screen
from .solving import HEAVY_WORK
from .views.print_tab import print_settings


def _serve_assets(app: Flask) -> None:
    @app.get("/")
    def page() -> str:
        return rendered("page.html", icon=pictures.emblem("drum"))

    @app.get("/page.css")
    def style() -> Response:
        return Response(rendered("page.css", faces=FACES, inks=INKS), mimetype="text/css")

    @app.get("/page.js")
    def script() -> Response:
        return Response(rendered("page.js"), mimetype="text/javascript")

    @app.get(f"/fonts/<int(max={len(FACES) - 1}):number>")
    def font(number: int) -> Response:
        return Response(FACES[number].path.read_bytes(), mimetype="font/ttf")


def _serve_forces(app: Flask, offered: OfferedLists) -> None:
    @app.post("/view")
    def view() -> dict[str, object]:
        form = request.form
        if not form.get("force") and form.get("do") not in MAKING_A_FORCE:
            if TEXT_FIELD in form or form.get("do") == "paste":
                return {"html": paste_screen(offered, form)}
            return {"html": start_screen(offered, form)}
        draft, marks, notices = outcome(form, offered)
        name = draft.muster.name
        return {
            "html": force_screen(draft, marks, form),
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
        """A file's or a link's text, once it is known to be sound, or a typed list's to be read."""
        upload = request.files.get("file")
        if upload is None:
            name = "The link"
            content = linked_file(request.form["link"])
        else:
            name = PureWindowsPath(upload.filename or "").name
            content = upload.read(MOST_BYTES + 1)  # one more, so that too much shows
            if kind == "force" and (typed := typed_text(content, name)) is not None:
                return {TEXT_FIELD: typed}
        parse(content, name, kind)
        return {"text": decoded(content)}

    @app.post("/print")
    def print_pack() -> Response:
        muster = outcome(request.form, offered).draft.muster
        settings = print_settings(request.form)
        with HEAVY_WORK:
            pdf = pdf_of_many(pack_html([muster], settings))
        return Response(pdf, mimetype="application/pdf")


def create_app(offered: OfferedLists, hosts: Sequence[str] = ("127.0.0.1", "localhost")) -> Flask:
    app = Flask(__name__, static_folder=None)
    guard(app, hosts)
    _serve_assets(app)
    _serve_forces(app, offered)
    return app
