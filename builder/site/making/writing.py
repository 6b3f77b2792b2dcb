"""Puts a site in a folder. It replaces or removes only what an earlier build wrote there."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from ...files.disk.saving import followed, save
from ...model.problems import Problem, UserError
from .places import Files

# A line for each file that a build wrote: its digest and its path.
RECORD = ".battalia-site"
_FRONT_PAGE = "index.html"
_GAP = "  "


def _line(name: str, content: bytes) -> str:
    return f"{sha256(content).hexdigest()}{_GAP}{name}"


def _save_record(folder: Path, lines: set[str]) -> None:
    save(folder / RECORD, "".join(f"{line}\n" for line in sorted(lines)).encode())


def _recorded(folder: Path) -> set[str]:
    record = folder / RECORD
    if not record.is_file():
        return set()
    return set(record.read_text(encoding="utf-8", errors="replace").splitlines())


def _is_ours(folder: Path, name: str, lines: set[str]) -> bool:
    path = folder / name
    is_inside = followed(path).is_relative_to(followed(folder))
    return is_inside and path.is_file() and _line(name, path.read_bytes()) in lines


def _in_the_way(folder: Path, name: str, lines: set[str]) -> Path | None:
    path = folder / name
    for parent in path.parents:
        if parent.exists() and not parent.is_dir():
            return parent
    is_taken = path.exists() or path.is_symlink()
    return path if is_taken and not _is_ours(folder, name, lines) else None


def _refuse_to_replace(folder: Path, files: Files, lines: set[str]) -> None:
    for name in files:
        if path := _in_the_way(folder, name, lines):
            finding = "It is in the site's way, and is not as an earlier build left it."
            remedy = "Move it, or choose another folder with -o. Nothing has been written."
            raise UserError(Problem("file-in-the-way", finding, remedy, file=str(path)))


def _put(files: Files, folder: Path, lines: set[str]) -> None:
    """All are written apart before any is moved in, so a full disk leaves the old site whole."""
    folder.mkdir(parents=True, exist_ok=True)
    names = sorted(files, key=lambda name: name == _FRONT_PAGE)
    with TemporaryDirectory(prefix=f"{RECORD}-", dir=folder) as apart:
        drafts = {name: Path(apart, str(number)) for number, name in enumerate(names)}
        for name, draft in drafts.items():
            draft.write_bytes(files[name])
        _save_record(folder, lines)
        for name, draft in drafts.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            draft.replace(folder / name)


def _remove(folder: Path, name: str) -> None:
    (folder / name).unlink()
    with suppress(OSError):  # a folder that still holds something
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()


def write_site(files: Files, folder: Path) -> None:
    earlier = _recorded(folder)
    lines = {_line(name, content) for name, content in files.items()}
    _refuse_to_replace(folder, files, earlier | lines)
    _put(files, folder, earlier | lines)
    for line in earlier:
        name = line.partition(_GAP)[2]
        if name not in files and _is_ours(folder, name, earlier):
            _remove(folder, name)
    _save_record(folder, lines)
