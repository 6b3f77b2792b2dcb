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


def _bytecode(sources: Files) -> Files:
    """Each is kept until its source changes."""
    folder = _folder()
    kept = {path: folder / sha256(path.encode() + sources[path]).hexdigest() for path in sources}
    changed = {path: sources[path] for path in sources if not kept[path].exists()}
    if changed:
        for path, bytecode in run_in_pyodide(_JOB, changed).items():
            keep(kept[path], bytecode)
    return {f"{path}c": kept[path].read_bytes() for path in sources}


def compiled(files: Files) -> Files:
    """The files, with a `.pyc` in place of each `.py`."""
    sources = {path: files[path] for path in files if path.endswith(".py")}
    others = {path: files[path] for path in files if path not in sources}
    return others | _bytecode(sources)
