"""Entries that are files in memory, such as uploads and pasted text. No disk is read."""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..files.disk.folders import is_system_file
from ..files.sources import Texts, as_bytes
from ..files.text.cross_checks import beside
from ..files.text.reader import parse
from ..files.text.yaml_text import MOST_BYTES
from ..model.names import printable
from ..model.problems import UserError
from .forces import muster_text
from .submissions import Submission, attempted, passed_over, with_duplicates_marked
from .trays import InMemory

if TYPE_CHECKING:
    from ..files.events.event_file import Event

MOST_KEPT = 1024


class _Key(NamedTuple):
    path: Path
    digest: bytes
    event: "Event | None"


class _Kept(NamedTuple):
    entry: Submission
    named: dict[Path, bytes | None]  # the digest of each file that it asked for, if there is one


_kept: dict[_Key, _Kept] = {}


class _Noting(Texts):
    """Notes the files that are asked for, since a result stands only while they do."""

    def __init__(self, files: Mapping[Path, bytes]) -> None:
        self._files = dict(files)
        self.asked: list[Path] = []

    def content(self, path: Path, name: str, most: int = MOST_BYTES) -> bytes:
        self.asked.append(path)
        return super().content(path, name, most)


def _entry(
    path: Path, files: Mapping[Path, bytes], digests: Mapping[Path, bytes], event: "Event | None"
) -> Submission:
    key = _Key(path, digests[path], event)
    kept = _kept.get(key)
    if kept and all(digests.get(named) == digest for named, digest in kept.named.items()):
        return kept.entry
    source = _Noting(files)
    name = path.as_posix()
    entry = attempted(
        path, printable(name), lambda: muster_text(files[path], name, source, event=event)
    )
    if len(_kept) >= MOST_KEPT:
        _kept.clear()
    _kept[key] = _Kept(entry, {named: digests.get(named) for named in source.asked})
    return entry


def _is_the_event(entry: Submission, content: bytes, event: "Event | None") -> bool:
    """By what it says, since it has no place on a disk to be known by."""
    if not event or not entry.error:
        return False
    try:
        return parse(content, entry.name, "event") == event.data
    except UserError:
        return False


def submissions_in(
    named_files: Mapping[str, bytes | str], event: "Event | None" = None
) -> list[Submission]:
    """What `submissions` makes of a folder of these files, named as `ann.txt` or `late/bob.eml`.

    A file is read again only if it, a file that it names or the Event object is another.
    """
    files = {beside("", name): as_bytes(content) for name, content in named_files.items()}
    digests = {path: sha256(content).digest() for path, content in files.items()}
    paths = sorted(path for path in files if not any(map(is_system_file, path.parts)))
    entries = [_entry(path, files, digests, event) for path in paths]
    events = [entry.path for entry in entries if _is_the_event(entry, files[entry.path], event)]
    no_entries = passed_over(entries, event, events, InMemory(files))
    entries = [entry for entry in entries if entry.path not in no_entries]
    return with_duplicates_marked(entries, event)
