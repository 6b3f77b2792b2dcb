"""The large downloads: Python, the product, and the libraries that can come later."""

import io
import zipfile

from ..parts import LATER_MODULES, Part
from .bytecode import compiled
from .libraries import libraries
from .places import CHECKOUT, HIGHS, PYODIDE, Files, files_in

_PRODUCT = {
    "builder": "battalia/",
    "lists": "battalia/lists/",
    "schemas": "battalia/schemas/",
    "templates": "battalia/templates/",
}


def _archive(files: Files) -> bytes:
    """The same files give the same bytes. They are compressed later, all together."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted(files):
            archive.writestr(zipfile.ZipInfo(path), files[path])
    return buffer.getvalue()


def _part_of(path: str) -> Part:
    module = path.partition("/")[0].partition("-")[0]
    return LATER_MODULES.get(module, Part.PRODUCT)


def _python_files() -> Files:
    files = files_in(libraries())
    for folder, prefix in _PRODUCT.items():
        files |= files_in(CHECKOUT / folder, prefix)
    return compiled(files)


def _standard_library() -> Files:
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as archive:
        return {path: archive.read(path) for path in archive.namelist() if not path.endswith("/")}


def parts() -> dict[Part, bytes]:
    archives: dict[Part, Files] = {}
    for path, content in _python_files().items():
        archives.setdefault(_part_of(path), {})[path] = content
    return {
        Part.INTERPRETER: (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        Part.STANDARD_LIBRARY: _archive(compiled(_standard_library())),
        **{part: _archive(files) for part, files in archives.items()},
        Part.SOLVER: (HIGHS / "highs.wasm").read_bytes(),
    }
