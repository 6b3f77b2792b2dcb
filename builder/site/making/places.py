"""Where the build finds its materials. It runs only in a checkout."""

import os
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[3]
SCRATCH = CHECKOUT / "build" / "site"
PYODIDE = CHECKOUT / "node_modules" / "pyodide"
HIGHS = CHECKOUT / "node_modules" / "highs" / "build"
SITE_TEMPLATES = CHECKOUT / "templates" / "site"

# A site's files, or an archive's, by their paths.
Files = dict[str, bytes]


def files_in(folder: Path, prefix: str = "") -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {
        prefix + path.relative_to(folder).as_posix(): path.read_bytes()
        for path in paths
        if "__pycache__" not in path.parts
    }


def keep(path: Path, content: bytes) -> None:
    """A build that runs alongside, or after this one was stopped, never finds half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(f".{os.getpid()}.part")
    unfinished.write_bytes(content)
    unfinished.replace(path)
