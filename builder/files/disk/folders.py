"""Every file in a folder and its subfolders. What cannot be read is reported, never left out."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from ...model.problems import Problem
from .saving import followed

MOST_LEVELS = 8

# Hidden files, and the locks that Word and Excel keep beside an open document.
_SYSTEM_PREFIXES = (".", "~$")
_SYSTEM_NAMES = {
    "thumbs.db",
    "desktop.ini",
    "__macosx",
    "icon\r",
    "$recycle.bin",
    "system volume information",
}


class Found(NamedTuple):
    path: Path
    obstacle: Problem | None = None  # why it cannot be read


def is_file(path: Path) -> bool:
    """`Path.is_file` raises on a name that is too long."""
    return os.path.isfile(path)  # noqa: PTH113


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112


def is_among(path: Path, others: Iterable[Path]) -> bool:
    """Whether it is one of those files, by whatever name."""
    return is_file(path) and any(is_file(other) and path.samefile(other) for other in others)


def is_system_file(name: str) -> bool:
    return name.startswith(_SYSTEM_PREFIXES) or name.lower() in _SYSTEM_NAMES


def _unreadable(path: Path, code: str, finding: str, remedy: str) -> Found:
    return Found(path, Problem(code, finding, remedy, file=str(path)))


def _through_link(link: Path, top: Path) -> Iterator[Found]:
    """No link to a folder is followed, so no loop of them can be."""
    target = followed(link)
    if not target.is_relative_to(top):
        finding = "What it links to is not read here, being outside the folder."
        yield _unreadable(link, "link-leaves-folder", finding, "Put it in the folder.")
    elif is_file(link):
        yield Found(link)
    elif not is_folder(link):
        finding = "It is a link that leads to no file."
        yield _unreadable(link, "broken-link", finding, "Put the file itself in the folder.")
    elif any(is_system_file(name) for name in target.relative_to(top).parts):
        finding = "It is a link to a hidden folder."
        remedy = "Put the files themselves in the folder."
        yield _unreadable(link, "link-to-hidden-folder", finding, remedy)


def _walk(folder: Path, top: Path, level: int) -> Iterator[Found]:
    if level > MOST_LEVELS:
        finding = f"This folder is over {MOST_LEVELS} levels down, and is not searched."
        yield _unreadable(folder, "folder-too-deep", finding, "Move its files up.")
        return
    try:
        with os.scandir(folder) as listing:
            items = sorted(listing, key=lambda item: item.name)
    except OSError as error:
        finding = f"Cannot look in this folder: {error.strerror}."
        yield _unreadable(folder, "cannot-read-folder", finding, "Move its files out of it.")
        return
    for item in items:
        if is_system_file(item.name):
            continue
        path = folder / item.name
        if item.is_symlink():
            yield from _through_link(path, top)
        elif item.is_dir():
            yield from _walk(path, top, level + 1)
        elif item.is_file():
            yield Found(path)
        else:
            yield _unreadable(path, "special-file", "It is not a file.", "Remove it.")


def files_in(folder: Path) -> Iterator[Found]:
    """In order of name, less hidden and system files."""
    return _walk(folder, followed(folder), level=0)
