"""What kind of file an entry is. This alone decides which reader it gets."""

import re
from enum import Enum, auto
from pathlib import PurePath
from typing import NamedTuple

from ..files.lists.library import DATA_SUFFIXES
from ..files.text.yaml_text import refuse_too_large
from ..model.problems import Problem, UserError


class Format(Enum):
    FORCE_FILE = auto()
    TEXT = auto()
    CSV = auto()
    WORKBOOK = auto()
    MAIL = auto()


class _Unreadable(NamedTuple):
    """A kind of file that people send, and that Battalia does not read."""

    what: str
    suffixes: str
    starts: tuple[bytes, ...] = ()
    remedy: str = "Paste its text into a .txt file or into the page."
    code: str = "not-a-force-file"


_UNREADABLE = (
    _Unreadable("a word processor's document", ".doc .docx .odt .rtf .pages", (b"{\\rtf",)),
    _Unreadable("a PDF", ".pdf", (b"%PDF-",)),
    _Unreadable("a web page", ".htm .html", (b"<!DOCTYPE html", b"<!doctype html", b"<html")),
    _Unreadable(
        "a picture",
        ".jpg .jpeg .png .gif .heic .webp .bmp .tif .tiff .svg",
        (b"\x89PNG", b"\xff\xd8\xff", b"GIF8"),
        "Type or paste its text into a .txt file or into the page.",
    ),
    _Unreadable(
        "a kind of e-mail that is not read",
        ".emlx .msg .mbox",
        remedy="Save it as .eml, or paste its text into a .txt file or into the page.",
    ),
    _Unreadable(
        "a kind of spreadsheet that is not read",
        ".xls .xlsb .ods .numbers",
        remedy="Save it as .xlsx or CSV, or paste its cells into the page.",
    ),
    _Unreadable(
        "an archive",
        ".zip .7z .rar .tar .gz",
        remedy="Unpack it, and keep only what it held.",
        code="archive-for-force",
    ),
)
_BY_SUFFIX = {
    ".csv": Format.CSV,
    ".tsv": Format.CSV,
    ".xlsx": Format.WORKBOOK,
    ".xlsm": Format.WORKBOOK,
}

# A typed list may have `Army:`, `Battalias:` or `Units:` too, but hardly so.
_FORCE_FILE_SIGNS = (
    rb"""\A\s*+\{\s*+["']?\w+["']?\s*:""",
    rb"""(?m)^[ \t]*+["']?battalias["']?[ \t]*+:[ \t]*+(?:[\[{#&]|\r?$)""",
    rb"(?m)^[ \t]++(?:- ++)?units:[ \t]*+(?:\[|\r?$)",
    rb"(?mi)^battalias[ \t]*+:\s*+(?:\[|-\s*+(?:\{|(?:name|commander|units) *+:))",
)
_IN_EVERY_SIGN = (b"{", b"battalias", b"units:")  # one of these, which are quicker to look for
_MAIL_HEADER = rb"(?mi)^(?:from|subject):"
_MIME_HEADER = rb"(?mi)^(?:mime-version: *1|content-type: *(?:text|multipart)/)"
_BYTE_ORDER_MARKS = b"\xef\xbb\xbf\xff\xfe"


def _is_mail(content: bytes, suffix: str) -> bool:
    headers = re.split(rb"\n\r?\n", content, maxsplit=1)[0]
    if not re.search(_MAIL_HEADER, headers):
        return False
    return suffix == ".eml" or bool(re.search(_MIME_HEADER, headers))


def _is_meant_as_a_force_file(content: bytes) -> bool:
    # UTF-16 has a zero beside every letter.
    letters = content.replace(b"\0", b"").lstrip(_BYTE_ORDER_MARKS).replace(b"\xc2\xa0", b" ")
    letters = letters.replace(b"\r", b"\n")
    if not any(word in letters.lower() for word in _IN_EVERY_SIGN):
        return False
    return any(re.search(sign, letters) for sign in _FORCE_FILE_SIGNS)


def _refusal(kind: _Unreadable, file: str) -> UserError:
    name = PurePath(file).name
    finding = f"{name} is {kind.what}."
    return UserError(Problem(kind.code, finding, kind.remedy, file=file, subject=name))


def _format(content: bytes, suffix: str, file: str) -> Format:
    """Its content counts for more than its name."""
    for kind in _UNREADABLE:
        if content.startswith(kind.starts):
            raise _refusal(kind, file)
    if _is_mail(content, suffix):
        return Format.MAIL
    is_zip = content.startswith(b"PK\3\4")
    if not is_zip and _is_meant_as_a_force_file(content):
        return Format.FORCE_FILE
    for kind in _UNREADABLE:
        if suffix in kind.suffixes.split():
            raise _refusal(kind, file)
    if is_zip and b"xl/workbook" in content:
        return Format.WORKBOOK
    return _BY_SUFFIX.get(suffix, Format.TEXT)


def format_of(content: bytes, file: str) -> Format:
    """Or an error that says what to do with a file of a kind that is not read."""
    suffix = PurePath(file).suffix.lower()
    if suffix in DATA_SUFFIXES:
        return Format.FORCE_FILE
    found = _format(content, suffix, file)
    refuse_too_large(content, file)
    return found
