"""The server's routes."""

from collections.abc import Sequence
from urllib.parse import quote

from flask import Flask, Response, request, send_from_directory

from ..files.disk.bundled import folder
from ..press import pictures
from ..press.fonts import FACES
from ..press.inks import INKS
from .answers import prints_for, view_for
from .archive import zipped
from .carried import Upload, refuse_too_many, sent_json
from .guards import guard
from .kept import Kept
from .offered_lists import OfferedLists
from .open_request import opened_files, opened_link
from .opening import updated
from .organise.tournament import MOST_TOURNAMENT_FILES, TOURNAMENT, Tournament
from .own_lists import OwnList
from .previews import preview_for
from .printing import as_a_file, as_a_job, makes_pdfs
from .screens import rendered
from .views.share import code_for


def _script(path: str) -> Response:
    # Windows may have another type on record for `.js`, and a browser would then refuse it.
    scripts = folder("battalia.templates") / "web"
    return send_from_directory(scripts, path, mimetype="text/javascript")


def _serve_assets(app: Flask) -> None:
    @app.get("/")
    def page() -> str:
        return rendered("page.html", icon=pictures.emblem("drum"), site=None)

    @app.get("/page.css")
    def style() -> Response:
        return Response(rendered("page.css", faces=FACES, inks=INKS), mimetype="text/css")

    @app.get("/page.js")
    def script() -> Response:
        return _script("page.js")

    @app.get("/script/<name>.js")
    def module(name: str) -> Response:
        return _script(f"script/{name}.js")

    @app.get(f"/fonts/<int(max={len(FACES) - 1}):number>")
    def font(number: int) -> Response:
        return Response(FACES[number].path.read_bytes(), mimetype="font/ttf")


def _attachment(content: bytes, name: str, media_type: str) -> Response:
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"}
    return Response(content, mimetype=media_type, headers=headers)


def _serve_forces(app: Flask, offered: OfferedLists) -> None:
    @app.post("/ready")
    def ready() -> dict[str, object]:
        """Its answer tells the static site that Python has started."""
        return {}

    @app.post("/view")
    def view() -> dict[str, object]:
        opened = [OwnList.sent(own) for own in sent_json(request.form.get("opened-lists"), list)]
        return view_for(request.form, offered.with_opened(opened))

    @app.post("/print")
    def print_out() -> Response | dict[str, str]:
        if which := request.form.get("spreadsheet"):
            from .rounds.prints import spreadsheet  # which a player's first price never needs

            return _attachment(*spreadsheet(Tournament.in_form(request.form), which))
        if makes_pdfs():
            return _attachment(*as_a_file(prints_for(request.form, offered, for_a_browser=False)))
        return as_a_job(prints_for(request.form, offered, for_a_browser=True))


def _serve_sharing(app: Flask, offered: OfferedLists) -> None:
    @app.post("/preview")
    def preview() -> dict[str, object]:
        return preview_for(request.form, offered)._asdict()

    @app.post("/code")
    def qr_code() -> dict[str, object]:
        return {"html": rendered("code.html", code=code_for(request.form["address"]))}


def _uploads() -> list[Upload]:
    """Those from a folder keep their paths within it."""
    uploads = [Upload(file.filename or "", file.read()) for file in request.files.getlist("file")]
    refuse_too_many([len(upload.content) for upload in uploads], MOST_TOURNAMENT_FILES)
    return uploads


def _serve_files(app: Flask, offered: OfferedLists) -> None:
    @app.post("/open/<wanted>")
    def open_file(wanted: str) -> dict[str, object]:
        """`force` takes files of any kind."""
        if "link" in request.form:
            return opened_link(request.form["link"], offered)
        return opened_files(wanted, _uploads(), request.form, offered)

    @app.post("/update")
    def update_list() -> dict[str, object]:
        newer = OwnList.sent(sent_json(request.form.get("list"), dict))
        kept = updated(Kept.in_form(request.form), newer)
        return kept.answer(kept.name(offered))

    @app.post("/zip")
    def download() -> Response:
        if TOURNAMENT in request.form:
            tournament = Tournament.in_form(request.form)
            stem = tournament.stem
            content = zipped(stem, tournament.text, tournament.files)
        else:
            kept = Kept.in_form(request.form)
            stem = kept.stem(kept.name(offered))
            content = zipped(stem, kept.battle or kept.force, kept.files.contents)
        return _attachment(content, f"{stem}.zip", "application/zip")


def create_app(offered: OfferedLists, hosts: Sequence[str] = ("127.0.0.1", "localhost")) -> Flask:
    app = Flask(__name__, static_folder=None)
    guard(app, hosts)
    _serve_assets(app)
    _serve_forces(app, offered)
    _serve_files(app, offered)
    _serve_sharing(app, offered)
    return app
