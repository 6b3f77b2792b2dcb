"""What a file that is handed in turns out to be: a force, something that goes with forces, or unreadable."""

import re
from pathlib import Path

from ..files.forces.force_file import read_force
from ..files.lists.library import DATA_SUFFIXES
from ..files.text.kinds import kind_in
from ..files.text.reader import read
from ..files.text.yaml_text import read_bytes
from ..model.force import Force
from ..model.problems import Problem, UserError

_REMEDY = "Ask for the force's .yaml file, or enter the list on the page (`battalia serve`) and download it."
_FORMATS = {
    "an e-mail": ".eml .emlx .msg .mbox",
    "a spreadsheet": ".csv .tsv .xls .xlsx .xlsm .ods .numbers",
    "a word processor's document": ".doc .docx .odt .rtf .pages",
    "a PDF": ".pdf",
    "a web page": ".htm .html",
    "a picture": ".jpg .jpeg .png .gif .heic .webp .bmp .tif .tiff",
    "an archive": ".zip .7z .rar .tar .gz",
}
_REMEDIES = {
    "an e-mail": "Save the force that came with it as a file of its own, or ask for its .yaml file.",
    "an archive": "Unpack it, and keep only what it held.",
}
_BATTALIAS_KEY = re.compile(rb"""battalias["']?\s*:""", re.IGNORECASE)


def _what_else(path: Path) -> str | None:
    """What a file that did not read as a force is. None if it was meant as one, so that its own faults are told."""
    suffix = path.suffix.lower()
    if suffix in DATA_SUFFIXES:
        return None
    content = read_bytes(path)
    for what, suffixes in _FORMATS.items():
        if suffix in suffixes.split():
            return what
    # UTF-16 has a zero beside every letter.
    return (
        None
        if _BATTALIAS_KEY.search(content.replace(b"\0", b""))
        else "free text or an unknown kind of file"
    )


def read_entry(path: Path) -> Force:
    """The force in a file, whatever its name ends in. This alone decides which kinds of file can be read."""
    try:
        return read_force(path)
    except UserError:
        what = _what_else(path)
        if what is None:
            raise
    message = f"{path.name} is {what}, not a force file. {_REMEDIES.get(what, _REMEDY)}"
    raise UserError(Problem("UNCODED", message, file=str(path)))


def is_army_list(path: Path) -> bool:
    """Whether it is meant as a list, sound or not."""
    try:
        return kind_in(read(path, None)) == "army"
    except UserError:
        return False
