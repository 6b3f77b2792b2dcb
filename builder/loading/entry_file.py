"""Reading a file that is handed in as a force, or saying what it is instead."""

import re
from pathlib import Path
from typing import NamedTuple

from ..files.forces.force_file import read_force
from ..files.lists.library import DATA_SUFFIXES
from ..files.text.yaml_text import read_bytes
from ..model.force import Force
from ..model.problems import Problem, UserError


class _Format(NamedTuple):
    """A kind of file that people send in place of a force file."""

    what: str
    suffixes: str
    code: str = "not-a-force-file"
    remedy: str = "Ask for the force's .yaml file, or enter the list on the page and download it."


_FORMATS = (
    _Format(
        "an e-mail",
        ".eml .emlx .msg .mbox",
        "email-for-force",
        "Save the force that came with it as a file of its own, or ask for its .yaml file.",
    ),
    _Format("a spreadsheet", ".csv .tsv .xls .xlsx .xlsm .ods .numbers"),
    _Format("a word processor's document", ".doc .docx .odt .rtf .pages"),
    _Format("a PDF", ".pdf"),
    _Format("a web page", ".htm .html"),
    _Format("a picture", ".jpg .jpeg .png .gif .heic .webp .bmp .tif .tiff"),
    _Format(
        "an archive",
        ".zip .7z .rar .tar .gz",
        "archive-for-force",
        "Unpack it, and keep only what it held.",
    ),
)
_UNKNOWN_FORMAT = _Format("free text or an unknown kind of file", "")
_BATTALIAS_KEY = re.compile(rb"""battalias["']?\s*:""", re.IGNORECASE)


def _other_format(path: Path) -> _Format | None:
    """What a file that did not read as a force is. None if it was meant as one."""
    suffix = path.suffix.lower()
    if suffix in DATA_SUFFIXES:
        return None
    # UTF-16 has a zero beside every letter.
    content = read_bytes(path).replace(b"\0", b"")
    for file_format in _FORMATS:
        if suffix in file_format.suffixes.split():
            return file_format
    if _BATTALIAS_KEY.search(content):
        return None
    return _UNKNOWN_FORMAT


def read_entry(path: Path) -> Force:
    """The force in a file, whatever its name ends in. This alone decides what can be read."""
    try:
        return read_force(path)
    except UserError:
        other = _other_format(path)
        if other is None:
            raise
    finding = f"{path.name} is {other.what}, not a force file."
    raise UserError(Problem(other.code, finding, other.remedy, file=str(path), subject=path.name))
