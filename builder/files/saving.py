"""Writing files whole or not at all."""

import os
from itertools import count
from pathlib import Path

from ..model.problems import Problem, UserError

OUTPUT_FOLDER = Path("output")


def unused_path(stem: str, suffix: str) -> Path:
    """A name in the output folder that nothing has yet."""
    names = (OUTPUT_FOLDER / f"{stem}{f'-{number}' if number > 1 else ''}{suffix}" for number in count(1))
    return next(path for path in names if not path.exists())


def save(path: Path, content: bytes) -> None:
    draft = path.parent / f".battalia-{os.getpid()}.part"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(content)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        remedy = "Close it if it is open, or choose another place with -o."
        raise UserError(Problem(f"Cannot write it: {error.strerror}. {remedy}", file=str(path))) from None
