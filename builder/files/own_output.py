"""A record of the prints, exports and reports that Battalia wrote, which tells them from people's own files.

It is a folder of empty files, named by digest, so two commands at once need no lock. Forces are never in it:
a force is its player's own from the moment that it is written.
"""

import hashlib
from contextlib import suppress
from pathlib import Path

MOST_REMEMBERED = 2000
# No print comes near this, and reading a film through would be slow.
MOST_BYTES = 200_000_000


def record_folder() -> Path:
    from platformdirs import user_cache_path

    return user_cache_path("battalia", appauthor=False) / "written"


def is_own_output(path: Path) -> bool:
    """Whether the file is a print, export or report just as Battalia wrote it."""
    try:
        if not path.is_file() or path.stat().st_size > MOST_BYTES:
            return False
        with path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()
        return (record_folder() / digest).exists()
    except OSError:
        return False


def remember(content: bytes) -> None:
    # Without the record, the worst that follows is a request for --force.
    with suppress(OSError):
        folder = record_folder()
        folder.mkdir(parents=True, exist_ok=True)
        (folder / hashlib.sha256(content).hexdigest()).touch()
        _forget_oldest(folder)


def _forget_oldest(folder: Path) -> None:
    marks = list(folder.iterdir())
    if len(marks) > MOST_REMEMBERED:
        marks.sort(key=lambda mark: mark.stat().st_mtime_ns)
        for mark in marks[:-MOST_REMEMBERED]:
            mark.unlink(missing_ok=True)
