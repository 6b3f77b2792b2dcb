"""Run in Pyodide: turns each source into the content of its `.pyc`."""

import marshal
import pickle
from importlib.util import MAGIC_NUMBER, source_hash
from pathlib import Path

_UNCHECKED_HASH = (1).to_bytes(4, "little")  # PEP 552's flags
_NO_DOCSTRINGS = 2  # nor assertions, as with `python -OO`


def _compiled(path: str, source: bytes) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True, optimize=_NO_DOCSTRINGS)
    return MAGIC_NUMBER + _UNCHECKED_HASH + source_hash(source) + marshal.dumps(code)


if __name__ == "__main__":
    sources = pickle.loads(Path("/job/given").read_bytes())
    made = {path: _compiled(path, source) for path, source in sources.items()}
    Path("/job/made").write_bytes(pickle.dumps(made))
