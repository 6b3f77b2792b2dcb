"""A record of the prints, exports and reports that Battalia wrote, to tell them from other files.

It is a folder of tiny files, named by digest, so two commands at once need no lock. Forces are
never in it: a force is its player's own from the moment that it is written.
"""

from contextlib import suppress
from functools import cache
from pathlib import Path

MOST_REMEMBERED = 2000
# No print comes near this, and reading a film through would be slow.
MOST_BYTES = 200_000_000

_ONE_FORCE = b"force"


@cache
def record_folder() -> Path:
    from platformdirs import user_cache_path

    return user_cache_path("battalia", appauthor=False) / "written"


def _record_of(path: Path) -> bytes | None:
    """What the record says of the file. None if it is not there."""
    import hashlib  # slow to load, and a plain check never comes here

    try:
        if not path.is_file() or path.stat().st_size > MOST_BYTES:
            return None
        with path.open("rb", buffering=0) as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()
        return (record_folder() / digest).read_bytes()
    except OSError:
        return None


def is_own_output(path: Path) -> bool:
    """Whether the file is a print, export or report just as Battalia wrote it."""
    return _record_of(path) is not None


def is_copy_of_a_force(path: Path) -> bool:
    """Whether it is one force's print or export, which a player might hand in."""
    return _record_of(path) == _ONE_FORCE


def remember(content: bytes, of_one_force: bool = False) -> None:
    import hashlib

    # Without the record, the worst that follows is a request for leave to overwrite.
    with suppress(OSError):
        folder = record_folder()
        folder.mkdir(parents=True, exist_ok=True)
        record = folder / hashlib.sha256(content).hexdigest()
        record.write_bytes(_ONE_FORCE if of_one_force else b"")
        _forget_oldest(folder)


def _forget_oldest(folder: Path) -> None:
    records = list(folder.iterdir())
    if len(records) > MOST_REMEMBERED:
        records.sort(key=lambda record: record.stat().st_mtime_ns)
        for record in records[:-MOST_REMEMBERED]:
            record.unlink(missing_ok=True)
