"""A force, a battle or an event with its files, as one zip."""

import zlib
from collections.abc import Mapping
from io import BytesIO
from pathlib import PurePosixPath, PureWindowsPath
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from ..model.problems import Problem, UserError
from .carried import MOST_FILES, Upload, base_name, joined, refuse_too_many

_SYSTEM_PREFIXES = (".", "__MACOSX")


def _unused(name: str, taken: dict[str, bytes]) -> str:
    path = PurePosixPath(name)
    while str(path).casefold() in map(str.casefold, taken):
        path = path.with_stem(f"{path.stem}-2")
    return str(path)


def zipped(stem: str, text: str, files: Mapping[str, bytes]) -> bytes:
    """The text lies deep enough that a file which it names by `../` is inside the zip too."""
    paths = {path: joined("", path) for path in files}
    depth = max((PurePosixPath(path).parts.count("..") for path in paths.values()), default=0)
    folder = "/".join([stem] * depth)
    members: dict[str, bytes] = {}
    for path, content in files.items():
        is_absolute = bool(PureWindowsPath(path).anchor)
        name = base_name(path) if is_absolute else path
        members[_unused(joined(folder, name), members)] = content
    members[_unused(joined(folder, f"{stem}.yaml"), members)] = text.encode()
    return zip_of(members)


def zip_of(members: dict[str, bytes]) -> bytes:
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return packed.getvalue()


def _is_the_players(member: ZipInfo) -> bool:
    parts = PurePosixPath(member.filename).parts
    return not member.is_dir() and not any(part.startswith(_SYSTEM_PREFIXES) for part in parts)


def unzipped(upload: Upload, most: int = MOST_FILES) -> list[Upload]:
    try:
        with ZipFile(BytesIO(upload.content)) as archive:
            members = [member for member in archive.infolist() if _is_the_players(member)]
            refuse_too_many([member.file_size for member in members], most)
            uploads = []
            for member in members:
                with archive.open(member) as packed:
                    uploads.append(Upload(member.filename, packed.read(member.file_size)))
            return uploads
    except (BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError):
        finding = "This zip is damaged, or has a password."
        problem = Problem(
            "unsound-zip", finding, "Unpack it, and open its files.", file=upload.name
        )
        raise UserError(problem) from None
