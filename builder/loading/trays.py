"""Where the files that were handed in lie: in a folder, or in memory."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Protocol

from ..files.disk import folders, own_output
from ..files.text.yaml_text import read_bytes


class Tray(Protocol):
    def content(self, path: Path) -> bytes: ...

    def is_among(self, path: Path, others: Iterable[Path]) -> bool: ...

    def is_own_output(self, path: Path) -> bool: ...

    def is_copy_of_a_force(self, path: Path) -> bool: ...


class OnDisk:
    content = staticmethod(read_bytes)
    is_among = staticmethod(folders.is_among)
    is_own_output = staticmethod(own_output.is_own_output)
    is_copy_of_a_force = staticmethod(own_output.is_copy_of_a_force)


class InMemory:
    """The record of what Battalia wrote is on a disk, so here a print is a file like any other."""

    def __init__(self, files: Mapping[Path, bytes]) -> None:
        self._files = files

    def content(self, path: Path) -> bytes:
        return self._files[path]

    def is_among(self, path: Path, others: Iterable[Path]) -> bool:
        return path in others

    def is_own_output(self, path: Path) -> bool:
        return False

    def is_copy_of_a_force(self, path: Path) -> bool:
        return False
