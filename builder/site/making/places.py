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


def _is_stray(path: Path, folder: Path) -> bool:
    """What a tool, or a person with lists of his own, has left among the product's files."""
    names = path.relative_to(folder).parts
    if any(name.startswith(".") or name == "__pycache__" for name in names):
        return True
    if folder == CHECKOUT / "lists" and names != ("__init__.py",):
        is_in_a_rule_set = (folder / names[0] / "rules.yaml").exists()
        return not is_in_a_rule_set or path.suffix != ".yaml"
    return False


def files_in(folder: Path, prefix: str = "") -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {
        prefix + path.relative_to(folder).as_posix(): path.read_bytes()
        for path in paths
        if not _is_stray(path, folder)
    }


def keep(path: Path, content: bytes) -> None:
    """A build that runs alongside, or after this one was stopped, never finds half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(f".{os.getpid()}.part")
    unfinished.write_bytes(content)
    unfinished.replace(path)
