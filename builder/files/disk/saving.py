"""Writing files whole or not at all."""

import errno
import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from ...model.problems import Problem, Setting, UserError, Words

OUTPUT_FOLDER = Path("output")
LONGEST_NAME = 255
NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)

_OUTPUT = Setting("o")


def numbered(path: Path) -> Iterator[Path]:
    """army.yaml, army-2.yaml, army-3.yaml and so on."""
    yield path
    for number in count(2):
        yield path.with_stem(f"{path.stem}-{number}")


def followed(path: Path) -> Path:
    """Where any links lead. `Path.resolve` fails on a loop of them before Python 3.13."""
    return Path(os.path.realpath(path))


def _write_problem(error: OSError, path: Path) -> Problem:
    remedy: Words
    if error.errno == errno.ENAMETOOLONG:
        code = "name-too-long"
        remedy = ("Choose a shorter name with ", _OUTPUT, ".")
    elif error.errno in NO_ROOM:
        code = "disk-full"
        remedy = ("Make room on the disk, or choose another place with ", _OUTPUT, ".")
    else:
        code = "cannot-write"
        remedy = ("Close it if it is open, or choose another place with ", _OUTPUT, ".")
    return Problem(code, f"Cannot write it: {error.strerror}.", remedy, file=str(path))


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(_write_problem(error, path)) from None


def existing_size(path: Path) -> int | None:
    """The size of the file that writing here would replace, if any. Refuses an impossible name."""
    with _writing(path):
        # The system would not say so until the folders above it had been made.
        if any(len(part) > LONGEST_NAME for part in path.parts):
            raise OSError(errno.ENAMETOOLONG, os.strerror(errno.ENAMETOOLONG))
        try:
            status = path.stat()
        except FileNotFoundError:
            return None
    if not stat.S_ISREG(status.st_mode):
        finding = "Cannot write it: it is a folder or a device."
        remedy = ("Name a file with ", _OUTPUT, ".")
        raise UserError(Problem("not-a-file", finding, remedy, file=str(path)))
    return status.st_size


def save(path: Path, content: bytes) -> None:
    with _writing(path):
        target = followed(path)
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.parent / f".battalia-{os.urandom(8).hex()}.part"
        try:
            draft.write_bytes(content)
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def save_new(path: Path, content: bytes) -> bool:
    """Save only if the name is free, and say whether it was. Of two commands, one alone gets it."""
    with _writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            return False
    try:
        save(path, content)
    except BaseException:
        path.unlink(missing_ok=True)
        raise
    return True
