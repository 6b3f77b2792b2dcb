"""The page's own files, exactly as the server gives them, and the site's script beside them."""

from ...press.fonts import FACES
from ...web.app import create_app
from ...web.offered_lists import OfferedLists
from .places import CHECKOUT, HIGHS, PYODIDE, SITE_TEMPLATES, Files, files_in

# Some hosts do not know `.mjs` for a script, and a browser then refuses it.
_BORROWED = {
    "site/pyodide.js": PYODIDE / "pyodide.mjs",
    "site/pyodide-module.js": PYODIDE / "pyodide.asm.mjs",
    "site/highs.js": HIGHS / "highs.mjs",
}


def page_files() -> Files:
    server = create_app(OfferedLists()).test_client()
    modules = files_in(CHECKOUT / "templates" / "web" / "script", "script/")
    fonts = [f"fonts/{number}" for number in range(len(FACES))]
    files = {path: server.get(path).data for path in ("page.css", "page.js", *modules, *fonts)}
    files |= files_in(SITE_TEMPLATES / "script", "site/")
    return files | {path: source.read_bytes() for path, source in _BORROWED.items()}
