"""Python's sources, compiled here so that no visitor's browser has to do it."""

from hashlib import sha256
from pathlib import Path

from .places import PYODIDE, SCRATCH, Files, keep
from .pyodide_jobs import run_in_pyodide

_JOB = "compile_job.py"


def _folder() -> Path:
    here = Path(__file__).parent
    settings = (PYODIDE / "package.json", here / _JOB, here / "run-python.js")
    compiler = b"".join(path.read_bytes() for path in settings)
    return SCRATCH / f"bytecode-{sha256(compiler).hexdigest()[:12]}"


def compiled(files: Files) -> Files:
    """The files, with a `.pyc` in place of each `.py`. Each is kept until its source changes."""
    folder = _folder()
    sources = {path: content for path, content in files.items() if path.endswith(".py")}
    kept = {
        path: folder / sha256(path.encode() + source).hexdigest()
        for path, source in sources.items()
    }
    changed = {path: source for path, source in sources.items() if not kept[path].exists()}
    if changed:
        for path, bytecode in run_in_pyodide(_JOB, changed).items():
            keep(kept[path], bytecode)
    others = {path: content for path, content in files.items() if path not in sources}
    return others | {f"{path}c": kept[path].read_bytes() for path in sources}
