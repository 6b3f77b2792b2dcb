"""The pinned Python libraries, in the form that a browser's Python can run."""

import shutil
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

from .places import SCRATCH

_REQUIREMENTS = Path(__file__).with_name("requirements.txt")
_PYTHON = "3.14"
# PyYAML and MarkupSafe have no wheel for a browser, but any wheel holds their pure Python.
_PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux_2_17_x86_64")


def _install(folder: Path) -> None:
    command = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    command += ["--no-deps", "--no-compile", "--only-binary=:all:", f"--python-version={_PYTHON}"]
    command += [f"--platform={platform}" for platform in _PLATFORMS]
    command += ["--ignore-requires-python"]  # some pips hold a wheel to their own Python
    command += ["--root-user-action=ignore", f"--target={folder}", f"--requirement={_REQUIREMENTS}"]
    subprocess.run(command, check=True)
    for native in folder.rglob("*-linux-gnu.so"):
        native.unlink()
    shutil.rmtree(folder / "bin")


def libraries() -> Path:
    """Their folder, which is kept until the pins change."""
    folder = SCRATCH / f"libraries-{sha256(_REQUIREMENTS.read_bytes()).hexdigest()[:12]}"
    if not folder.exists():
        unfinished = folder.with_suffix(".part")
        shutil.rmtree(unfinished, ignore_errors=True)
        _install(unfinished)
        unfinished.rename(folder)
    return folder
