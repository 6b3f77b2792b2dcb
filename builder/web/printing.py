"""A print leaves as a PDF where one can be made, and elsewhere as HTML for the browser to print."""

import re
from functools import cache
from typing import NamedTuple

from ..model.problems import Problem, UserError
from ..press.pdf import load_weasyprint, pdf_of_many
from .archive import zip_of
from .solving import HEAVY_WORK

_FONT_FACE = re.compile(r"@font-face \{[^}]*\}")
# A user's text cannot match, since its quotes are escaped.
_STYLE_ATTRIBUTE = re.compile(r'(?<=\s)style="(?=[a-z-]+:)')
_ONE_AT_A_TIME = Problem(
    "one-print-at-a-time", "These are printed one at a time.", "Choose one of them."
)


class Prints(NamedTuple):
    pages: dict[str, str]  # the HTML of each document, by the stem of its file's name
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


def _between(html: str, tag: str) -> str:
    return html.partition(f"<{tag}>")[2].partition(f"</{tag}>")[0]


def pieces_of(html: str) -> Pieces:
    # The page has these fonts already.
    css = _FONT_FACE.sub("", _between(html, "style"))
    # The content policy refuses a style in HTML, so the script sets each one.
    body = _STYLE_ATTRIBUTE.sub('data-style="', _between(html, "body"))
    return Pieces(css, body)


def as_a_job(prints: Prints) -> dict[str, str]:
    """For the browser's print dialog. Documents are never joined, since each may be secret."""
    if len(prints.pages) > 1:
        raise UserError(_ONE_AT_A_TIME)
    [(stem, html)] = prints.pages.items()
    return {"name": stem, **pieces_of(html)._asdict()}


def as_a_file(prints: Prints) -> Printed:
    """Several come as a zip."""
    with HEAVY_WORK:
        pdfs = {f"{stem}.pdf": pdf_of_many(html) for stem, html in prints.pages.items()}
    if len(pdfs) > 1:
        return Printed(zip_of(pdfs), f"{prints.zip_stem}.zip", "application/zip")
    [(name, content)] = pdfs.items()
    return Printed(content, name, "application/pdf")
