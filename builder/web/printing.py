"""A print leaves as a PDF where one can be made, and elsewhere as HTML for the browser to print."""

import re
from functools import cache
from typing import NamedTuple

from ..model.problems import Problem, UserError
from ..press.pages import Print
from ..press.pdf import pdf_of
from ..press.typesetter import load_weasyprint
from .archive import zip_of
from .solving import HEAVY_WORK

# A user's text cannot match, since its quotes are escaped.
_STYLE_ATTRIBUTE = re.compile(r'(?<=\s)style="(?=[a-z-]+:)')
_ONE_AT_A_TIME = Problem(
    "one-print-at-a-time", "These are printed one at a time.", "Choose one of them."
)


class Prints(NamedTuple):
    documents: dict[str, Print]  # by the stems of their files' names
    zip_stem: str = "prints"  # for when there are several


class Printed(NamedTuple):
    content: bytes
    name: str
    media_type: str


class Pieces(NamedTuple):
    """A print's HTML, as the script can use it under the content policy."""

    css: str
    body: str


@cache
def makes_pdfs() -> bool:
    """Not on the site, which has no WeasyPrint, nor on a computer without Pango."""
    try:
        load_weasyprint()
    except (ImportError, UserError):
        return False
    return True


def pieces_of(document: Print) -> Pieces:
    """The page has the fonts already."""
    # The content policy refuses a style in HTML, so the script sets each one.
    body = _STYLE_ATTRIBUTE.sub('data-style="', document.body())
    return Pieces(str(document.css()), body)


def as_a_job(prints: Prints) -> dict[str, str]:
    """For the browser's print dialog. Documents are never joined, since each may be secret."""
    if len(prints.documents) > 1:
        raise UserError(_ONE_AT_A_TIME)
    [(stem, document)] = prints.documents.items()
    return {"name": stem, **pieces_of(document)._asdict()}


def as_a_file(prints: Prints) -> Printed:
    """Several come as a zip."""
    with HEAVY_WORK:
        pdfs = {f"{stem}.pdf": pdf_of(document) for stem, document in prints.documents.items()}
    if len(pdfs) > 1:
        return Printed(zip_of(pdfs), f"{prints.zip_stem}.zip", "application/zip")
    [(name, content)] = pdfs.items()
    return Printed(content, name, "application/pdf")
