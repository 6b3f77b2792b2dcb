"""The files that the browser keeps with a force or a battle, and sends with each request."""

import posixpath
from base64 import b64decode, b64encode
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from hashlib import sha256
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from ..files.sources import ANYWHERE
from ..files.text.json_text import json_in
from ..files.text.yaml_text import MOST_BYTES
from ..model.problems import Problem, UserError

MOST_FILES = 40
MOST_CARRIED_BYTES = 15_000_000

_MISSING = "missing-named-file"
DAMAGED = Problem("damaged-request", "The page sent something unsound.", "Reload it.")


def joined(folder: str, name: str) -> str:
    return posixpath.normpath(posixpath.join(folder, name.replace("\\", "/")))


def base_name(path: str) -> str:
    return PurePosixPath(path.replace("\\", "/")).name


def same_name(one: str, other: str) -> bool:
    """Wherever they lay, and whatever their capitals."""
    return base_name(one).casefold() == base_name(other).casefold()


def missing_names(problems: Iterable[Problem]) -> list[str]:
    return list(dict.fromkeys(problem.subject for problem in problems if problem.code == _MISSING))


def _missing(path: str) -> UserError:
    """Its subject is the file's path among the others."""
    finding = f"The page does not have the file {path}."
    return UserError(Problem(_MISSING, finding, "Open it with “Open”.", subject=path))


def refuse_too_many(sizes: Sequence[int], most: int = MOST_FILES) -> None:
    if len(sizes) > most or sum(sizes) > MOST_CARRIED_BYTES:
        megabytes = MOST_CARRIED_BYTES // 10**6
        finding = f"That is over {most} files, or over {megabytes} MB."
        raise UserError(Problem("too-many-files", finding, "Open fewer, or smaller ones."))


def sent_json(text: str | None, kind: type) -> Any:
    try:
        data = json_in(text) if text else kind()
    except ValueError:
        raise UserError(DAMAGED) from None
    if not isinstance(data, kind):
        raise UserError(DAMAGED)
    return data


def contents_sent(sent: Any) -> dict[str, bytes]:
    try:
        return {path: b64decode(text, validate=True) for path, text in sent.items()}
    except (AttributeError, TypeError, ValueError):
        raise UserError(DAMAGED) from None


def encoded(contents: Mapping[str, bytes]) -> dict[str, str]:
    return {path: b64encode(content).decode() for path, content in contents.items()}


class Files:
    """A source that reads no disk. Two are equal if their paths and contents are."""

    def __init__(self, contents: Mapping[str, bytes], folder: str = "") -> None:
        refuse_too_many([len(content) for content in contents.values()])
        self.contents = contents
        self.folder = folder  # where the names that it is asked for start

    @classmethod
    def sent(cls, sent: Any) -> "Files":
        return cls(contents_sent(sent))

    def encoded(self) -> dict[str, str]:
        return encoded(self.contents)

    @cached_property
    def _identity(self) -> tuple[object, ...]:
        digests = ((path, sha256(content).digest()) for path, content in self.contents.items())
        return self.folder, *sorted(digests)

    def __hash__(self) -> int:
        return hash(self._identity)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Files) and self._identity == other._identity

    def get(self, name: str) -> bytes | None:
        return self.contents.get(joined(self.folder, name))

    def content(self, path: Path, name: str, most: int = MOST_BYTES) -> bytes:
        content = self.get(path.as_posix())
        if content is None:
            raise _missing(joined(self.folder, path.as_posix()))
        return content

    def needed(self, name: str) -> bytes:
        return self.content(Path(name), name)

    def adding(self, contents: Mapping[str, bytes]) -> "Files":
        added = {joined(self.folder, name): content for name, content in contents.items()}
        return Files({**self.contents, **added}, self.folder)

    def without(self, paths: Iterable[str]) -> "Files":
        kept = self.contents.keys() - set(paths)
        return Files({path: self.contents[path] for path in sorted(kept)}, self.folder)


NONE = Files({})


class Upload(NamedTuple):
    name: str  # with its folders, if it came in a zip
    content: bytes


class Gathering:
    """A source that adds to the files in hand from uploads, which a browser gives only by name."""

    def __init__(self, uploads: Sequence[Upload], held: Files = NONE, folder: str = "") -> None:
        self.files = held
        self.used: list[Upload] = []
        self._uploads = uploads
        self._folder = folder  # of the upload that names the others

    def _upload_for(self, path: str) -> Upload | None:
        """None serves twice, since `a/force.yaml` and `b/force.yaml` are different files."""
        unused = [upload for upload in self._uploads if upload not in self.used]
        for upload in unused:
            if upload.name == joined(self._folder, path):
                return upload
        namesakes = [upload for upload in unused if same_name(upload.name, path)]
        return namesakes[0] if len(namesakes) == 1 else None

    def content(self, path: Path, name: str, most: int = MOST_BYTES) -> bytes:
        wanted = path.as_posix()
        if self.files.get(wanted) is None and (upload := self._upload_for(wanted)):
            self.used.append(upload)
            self.files = self.files.adding({wanted: upload.content})
        return self.files.content(path, name)


class Copying:
    """A source that copies from a folder on the disk. It is never given a request's names."""

    def __init__(self, folder: Path) -> None:
        self.files = NONE
        self._folder = folder

    def content(self, path: Path, name: str, most: int = MOST_BYTES) -> bytes:
        content = ANYWHERE.content(self._folder / path, name, most)
        self.files = self.files.adding({path.as_posix(): content})
        return content
