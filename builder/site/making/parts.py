"""The large downloads: Python, the product, and the libraries that can come later."""

import io
import json
import zipfile
from collections import defaultdict

from ...press.fonts import FACES
from ..parts import LATER_MODULES, Part
from .ahead import compiled_templates, parsed_lists
from .bytecode import compiled
from .libraries import libraries
from .places import CHECKOUT, HIGHS, PYODIDE, Files, files_in
from .trimming import trimmed_libraries, trimmed_standard_library

_PRODUCT = {
    "builder": "battalia/",
    "lists": "battalia/lists/",
    "schemas": "battalia/schemas/",
    "templates": "battalia/templates/",
}
_NOT_FOR_THE_WORKER = (
    "battalia/.",  # the caches of tools
    "battalia/cli/",
    "battalia/site/making/",
    "battalia/templates/site/script/",
    "battalia/templates/site/types/",
    "battalia/templates/web/script/",
)


def _zipped(files: Files) -> bytes:
    """The same files give the same bytes. They are compressed later, all together."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted(files):
            archive.writestr(zipfile.ZipInfo(path), files[path])
    return buffer.getvalue()


def _bundle(files: Files, borrowed: dict[str, str]) -> bytes:
    """A line of JSON and then the files, end to end, which a script unpacks faster than a zip."""
    paths = sorted(files)
    index = {"sizes": {path: len(files[path]) for path in paths}, "borrowed": borrowed}
    return b"".join([json.dumps(index).encode(), b"\n", *(files[path] for path in paths)])


def _page_fonts() -> dict[str, str]:
    """Each one's address among the page's files, by its path in its package."""
    paths = {path.name: path.relative_to(libraries()) for path in libraries().rglob("*.ttf")}
    return {paths[face.path.name].as_posix(): f"fonts/{at}" for at, face in enumerate(FACES)}


def _later_part_of(path: str) -> Part | None:
    for module, part in LATER_MODULES.items():
        if path.startswith(module.replace(".", "/")):
            return part
    return None


def _python_files() -> Files:
    files = trimmed_libraries(files_in(libraries())) | parsed_lists() | compiled_templates()
    for folder, prefix in _PRODUCT.items():
        files |= files_in(CHECKOUT / folder, prefix)
    return {path: files[path] for path in files if not path.startswith(_NOT_FOR_THE_WORKER)}


def _standard_library() -> Files:
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as archive:
        files = {path: archive.read(path) for path in archive.namelist() if not path.endswith("/")}
    return trimmed_standard_library(files)


def parts(club_files: Files | None = None) -> dict[Part, bytes]:
    shares: dict[Part, Files] = defaultdict(dict)
    sources = {Part.STANDARD_LIBRARY: _standard_library(), Part.PRODUCT: _python_files()}
    for first, files in sources.items():
        for path, content in compiled(files).items():
            shares[_later_part_of(path) or first][path] = content
    shares[Part.PRODUCT] |= club_files or {}
    borrowed = {Part.LETTERING: _page_fonts()}
    return {
        Part.INTERPRETER: (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        Part.STANDARD_LIBRARY: _zipped(shares.pop(Part.STANDARD_LIBRARY)),
        **{part: _bundle(files, borrowed.get(part, {})) for part, files in shares.items()},
        Part.SOLVER: (HIGHS / "highs.wasm").read_bytes(),
    }
