"""One long PDF on two cores.

A sheet of cards or labels is a page to itself, so some can be lent to a second process. Blank
sheets keep their places meanwhile, so that the other pages have their right numbers and sides.
"""

import io
import os
import re
from collections.abc import Sequence
from typing import Any

from .batch import workers
from .pdf import Report, laid_out, pdf, written

# A bookmarked sheet does not match, and stays behind, since its bookmark points at the page.
_RUN_OF_SHEETS = re.compile(r'(?:<section class="sheet[ a-z]*">.*?</section>\s*)+', re.DOTALL)
_SHEET = re.compile(r'<section class="(?P<classes>sheet[ a-z]*)">.*?</section>', re.DOTALL)
_FEWEST_SHEETS = 2
_FIRST_BLANK = "lent"

Sheet = re.Match[str]


def _work(html: str) -> int:
    """How long it will take to lay out, judged by its tags."""
    return html.count("<")


def _sheets_to_lend(html: str) -> list[Sheet]:
    """The consecutive sheets that come nearest to half the work."""
    runs = list(_RUN_OF_SHEETS.finditer(html))
    if not runs:
        return []
    longest = max(runs, key=lambda run: len(run.group()))
    sheets = list(_SHEET.finditer(html, longest.start(), longest.end()))
    excess = sum(_work(sheet.group()) for sheet in sheets) - _work(html) / 2
    while sheets:
        first_sheet_work = _work(sheets[0].group())
        if excess <= first_sheet_work / 2:
            break
        excess -= first_sheet_work
        del sheets[0]
    return sheets


def _with_blanks_for(sheets: Sequence[Sheet], html: str) -> str:
    first, *others = sheets
    blanks = [f'<section class="{first["classes"]}" id={_FIRST_BLANK}></section>']
    blanks += [f'<section class="{sheet["classes"]}"></section>' for sheet in others]
    return html[: first.start()] + "".join(blanks) + html[sheets[-1].end() :]


def _with_only(sheets: Sequence[Sheet], html: str) -> str:
    head = html[: html.index("<section")]
    # The blanks see to the sides. Here a sheet that asked for the right side could add a page.
    return head + "".join(sheet.group().replace("sheet recto", "sheet", 1) for sheet in sheets)


def _retag_fonts(_document: Any, content: Any) -> None:
    """The halves embed different letters of a font, and a printer may mix up those of one name."""
    for pdf_object in content.objects:
        if not isinstance(pdf_object, dict):
            continue
        for key in ("BaseFont", "FontName"):
            if key in pdf_object:
                pdf_object[key] = re.sub(rb"^/[A-Z]{2}", b"/ZZ", pdf_object[key])


def _lent_pdf(html: str) -> bytes:
    return written(laid_out(html), finisher=_retag_fonts)


def _without_identifier(content: bytes) -> bytes:
    """PDFium's is random, and would make each print of the same force differ."""
    body, keyword, trailer = content.rpartition(b"trailer")
    return body + keyword + re.sub(rb"/ID\[[^]]*]", b"", trailer)


def _joined(main: bytes, lent: bytes, first_blank: int) -> bytes:
    import pypdfium2

    whole = pypdfium2.PdfDocument(main)
    sheets = pypdfium2.PdfDocument(lent)
    for _ in range(len(sheets)):
        whole.del_page(first_blank)
    whole.import_pages(sheets, index=first_blank)
    content = io.BytesIO()
    whole.save(content)
    return _without_identifier(content.getvalue())


def pdf_on_two_cores(html: str, report: Report) -> bytes:
    sheets = _sheets_to_lend(html)
    cores = os.cpu_count() or 1
    if len(sheets) < _FEWEST_SHEETS or cores < 2:
        return pdf(html, report)
    with workers(1) as pool:
        lent = pool.submit(_lent_pdf, _with_only(sheets, html))
        document = laid_out(_with_blanks_for(sheets, html), report)
        first_blank = next(
            index for index, page in enumerate(document.pages) if _FIRST_BLANK in page.anchors
        )
        return _joined(written(document, report), lent.result(), first_blank)
