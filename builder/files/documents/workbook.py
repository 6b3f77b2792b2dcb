"""The worksheets of an .xlsx file, within stated limits."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing, suppress
from typing import Any, NamedTuple

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError
from openpyxl import load_workbook

from ...model.problems import Problem, UserError
from ..text.yaml_text import MOST_BYTES
from .layout import Row
from .tables import tidy_row

MOST_UNPACKED_BYTES = 5_000_000
MOST_CELLS = 100_000
MOST_WORKSHEETS = 20
# Freeing a very deep tree of tags would end a browser's Python.
MOST_TAG_DEPTH = 100
# Of cells, with the empty places between them.
_MOST_PLACES = 500_000
_CELL_TAG = re.compile(rb"<(?:\w{1,20}:)?c[\s/>]")


class Worksheet(NamedTuple):
    name: str
    rows: list[Row]


def _too_large(what: str, file: str) -> UserError:
    remedy = "Copy the list alone into a new workbook, or save it as CSV."
    return UserError(Problem("workbook-too-large", f"This workbook {what}.", remedy, file=file))


class _DepthGauge:
    """Takes a parser's tags, and keeps none."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.depth = 0

    def start(self, *_: object) -> None:
        self.depth += 1
        if self.depth > MOST_TAG_DEPTH:
            raise _too_large(f"is nested over {MOST_TAG_DEPTH} levels deep", self.file)

    def end(self, *_: object) -> None:
        self.depth -= 1


def _refuse_too_deep(part: bytes, file: str) -> None:
    # A part may be a picture. If one that matters is unsound, openpyxl says so.
    with suppress(ParseError, DefusedXmlException):
        DefusedXMLParser(target=_DepthGauge(file)).feed(part)


def _refuse_too_large(content: bytes, file: str) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = archive.infolist()
        if sum(member.file_size for member in members) > MOST_UNPACKED_BYTES:
            raise _too_large(f"unpacks to over {MOST_UNPACKED_BYTES:,} bytes", file)
        parts = []
        for member in members:
            with archive.open(member) as part:
                parts.append(part.read(member.file_size))
    if sum(len(_CELL_TAG.findall(part)) for part in parts) > MOST_CELLS:
        raise _too_large(f"has over {MOST_CELLS:,} cells", file)
    for unpacked in parts:
        _refuse_too_deep(unpacked, file)


def _shown(saved: Any, written: Any) -> str:
    """Nothing, if it is struck out. A formula that was never worked out stands as written."""
    if saved.value is not None:
        return "" if saved.font.strike else str(saved.value)
    if written.data_type == "f" and saved.data_type == "n":
        return str(written.value)
    return ""


def _records(saved: Any, written: Any) -> Iterator[list[str]]:
    # Some programs state a worksheet's size wrongly.
    saved.reset_dimensions()
    written.reset_dimensions()
    for saved_row, written_row in zip(saved.rows, written.rows, strict=True):
        yield list(map(_shown, saved_row, written_row))


def _rows(records: list[list[str]]) -> list[Row]:
    """As far as the last that has anything in it."""
    while records and not any(records[-1]):
        records.pop()
    return [tidy_row(number, cells) for number, cells in enumerate(records, 1)]


def _worksheets(saved: Any, written: Any, file: str) -> Iterator[Worksheet]:
    if len(saved.worksheets) > MOST_WORKSHEETS:
        raise _too_large(f"has over {MOST_WORKSHEETS} worksheets", file)
    places = letters = 0
    for sheet, formulas in zip(saved.worksheets, written.worksheets, strict=True):
        records: list[list[str]] = []
        for cells in _records(sheet, formulas):
            places += 1 + len(cells)
            letters += sum(map(len, cells))
            if places > _MOST_PLACES or letters > MOST_BYTES or len(records) >= MOST_CELLS:
                raise _too_large("has far more in it than a list", file)
            records.append(cells)
        if rows := _rows(records):
            yield Worksheet(sheet.title, rows)


def _opened(content: bytes, saved_values: bool) -> Any:
    stream = io.BytesIO(content)
    return closing(load_workbook(stream, read_only=True, data_only=saved_values, keep_links=False))


def worksheets_in(content: bytes, file: str) -> list[Worksheet]:
    """Those with anything in them."""
    try:
        _refuse_too_large(content, file)
        # openpyxl warns of every feature that it could not save again.
        with (
            warnings.catch_warnings(action="ignore"),
            _opened(content, saved_values=True) as saved,
            _opened(content, saved_values=False) as written,
        ):
            return list(_worksheets(saved, written, file))
    except UserError:
        raise
    except Exception:
        # A damaged workbook fails in openpyxl with almost any kind of error.
        finding = "This workbook is damaged, or locked with a password."
        remedy = "Save it again as .xlsx or CSV, or paste its cells."
        raise UserError(Problem("damaged-workbook", finding, remedy, file=file)) from None
