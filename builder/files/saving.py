"""Writing files whole or not at all."""

import os
import shutil
from collections.abc import Callable
from itertools import count
from pathlib import Path

from ..model.problems import Problem, UserError

OUTPUT_FOLDER = Path("output")


def unused_path(
    stem: str, suffix: str, folder: Path = OUTPUT_FOLDER, taken: Callable[[Path], bool] = Path.exists
) -> Path:
    names = (folder / f"{stem}{f'-{number}' if number > 1 else ''}{suffix}" for number in count(1))
    return next(path for path in names if not taken(path))


def save(path: Path, content: bytes) -> None:
    target = path.resolve()
    draft = target.parent / f".battalia-{os.getpid()}.part"
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(content)
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        remedy = "Close it if it is open, or choose another place with -o."
        raise UserError(Problem(f"Cannot write it: {error.strerror}. {remedy}", file=str(path))) from None
