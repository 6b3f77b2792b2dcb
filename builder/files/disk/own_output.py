"""A record of the prints, exports and reports that Battalia wrote, which tells them from people's own files.

It is a folder of tiny files, named by digest, so two commands at once need no lock. Forces are never in it:
a force is its player's own from the moment that it is written.
"""

import hashlib
from contextlib import suppress
from pathlib import Path

MOST_REMEMBERED = 2000
# No print comes near this, and reading a film through would be slow.
MOST_BYTES = 200_000_000

_ONE_FORCE = b"force"


def record_folder() -> Path:
    from platformdirs import user_cache_path

    return user_cache_path("battalia", appauthor=False) / "written"


def _mark_of(path: Path) -> bytes | None:
    """What the record says of the file. None if it is not there."""
    try:
        if not path.is_file() or path.stat().st_size > MOST_BYTES:
            return None
        with path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()
        return (record_folder() / digest).read_bytes()
    except OSError:
        return None


def is_own_output(path: Path) -> bool:
    """Whether the file is a print, export or report just as Battalia wrote it."""
    return _mark_of(path) is not None


def is_copy_of_a_force(path: Path) -> bool:
    """Whether it is one force's print or export, which a player might hand in."""
    return _mark_of(path) == _ONE_FORCE


def remember(content: bytes, of_one_force: bool = False) -> None:
    # Without the record, the worst that follows is a request for --force.
    with suppress(OSError):
        folder = record_folder()
        folder.mkdir(parents=True, exist_ok=True)
        mark = folder / hashlib.sha256(content).hexdigest()
        mark.write_bytes(_ONE_FORCE if of_one_force else b"")
        _forget_oldest(folder)


def _forget_oldest(folder: Path) -> None:
    marks = list(folder.iterdir())
    if len(marks) > MOST_REMEMBERED:
        marks.sort(key=lambda mark: mark.stat().st_mtime_ns)
        for mark in marks[:-MOST_REMEMBERED]:
            mark.unlink(missing_ok=True)
