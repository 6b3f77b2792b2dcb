"""Work that only the browser's own version of Python can do, which Node runs for the build."""

import pickle
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from .places import Files

_HERE = Path(__file__).parent


def run_in_pyodide(script: str, files: Files) -> Files:
    """The script reads the files from /job/given, and writes its own to /job/made."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "given").write_bytes(pickle.dumps(files))
        subprocess.run(["node", _HERE / "run-python.js", _HERE / script, folder], check=True)
        made: Files = pickle.loads((folder / "made").read_bytes())
        return made
