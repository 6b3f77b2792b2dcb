"""One long PDF on two cores. A sheet of cards or labels is a page to itself, so a second process can lay some out."""

import io
import os
import re
from collections.abc import Callable
from typing import Any

from .batch import workers
from .pdf import laid_out, pdf, written

# A bookmarked sheet stays behind, since its bookmark points at the page.
_RUN = re.compile(r'(?:<section class="sheet[ a-z]*">.*?</section>\s*)+', re.DOTALL)
_SHEET = re.compile(r'(<section class="sheet[ a-z]*")>.*?</section>', re.DOTALL)
_FEWEST_SHEETS = 2


def _lent(html: str) -> list[re.Match[str]]:
    """The consecutive sheets that come nearest to half the work, judged by their tags."""
    run = max(_RUN.finditer(html), key=lambda each: len(each[0]), default=None)
    sheets = list(_SHEET.finditer(html, *run.span())) if run else []
    excess = sum(each[0].count("<") for each in sheets) - html.count("<") / 2
    while sheets and excess > sheets[0][0].count("<") / 2:
        excess -= sheets.pop(0)[0].count("<")
    return sheets


def _retag_fonts(_: Any, content: Any) -> None:
    """The halves embed different letters of each font, and a printer may mix up subsets that have the same name."""
    for each in content.objects:
        for key in each.keys() & {"BaseFont", "FontName"} if isinstance(each, dict) else ():
            each[key] = re.sub(rb"^/[A-Z]{2}", b"/ZZ", each[key])


def _lent_pdf(html: str) -> bytes:
    return written(laid_out(html), finisher=_retag_fonts)


def _joined(main: bytes, lent: bytes, at: int) -> bytes:
    import pypdfium2

    whole, sheets, content = pypdfium2.PdfDocument(main), pypdfium2.PdfDocument(lent), io.BytesIO()
    for _ in range(len(sheets)):
        whole.del_page(at)
    whole.import_pages(sheets, index=at)
    whole.save(content)
    # PDFium ends the file with a random identifier, which would make each print of the same force differ.
    body, keyword, trailer = content.getvalue().rpartition(b"trailer")
    return body + keyword + re.sub(rb"/ID\[[^]]*]", b"", trailer)


def pdf_on_two_cores(html: str, report: Callable[[str], None]) -> bytes:
    sheets = _lent(html)
    if len(sheets) < _FEWEST_SHEETS or (os.cpu_count() or 1) < 2:
        return pdf(html, report)
    # Blank sheets keep their places, so that the other pages have their right numbers and sides.
    blanks = "".join(f"{each[1]}{' id=lent' * (each is sheets[0])}></section>" for each in sheets)
    ours = html[: sheets[0].start()] + blanks + html[sheets[-1].end() :]
    theirs = html[: html.index("<section")] + "".join(
        each[0].replace("sheet recto", "sheet", 1) for each in sheets
    )
    with workers(1) as pool:
        lent = pool.submit(_lent_pdf, theirs)
        document = laid_out(ours, report)
        at = next(number for number, page in enumerate(document.pages) if "lent" in page.anchors)
        return _joined(written(document, report), lent.result(), at)
