"""Holds a browser's PDF of a print to WeasyPrint's. Lengths are in millimetres."""

import re
from collections import Counter
from dataclasses import replace
from itertools import groupby, pairwise
from unicodedata import normalize

import pypdfium2
import pytest
from battalia.press.paper import MARGIN
from battalia.press.pdf import pdf_of
from printing import pdf_of_page

MM_A_POINT = 25.4 / 72
# Chromium rounds the paper, and each edge that it draws, to a 96th of an inch.
ROUNDING = 0.3
_DOTS_A_MM = 10
_FOOTER = "Unofficial;"

# The text that passes the edge of its frame, or runs into what lies at the foot of its card.
_CLIPPED = """() => {
  const slack = 1.5;
  const clipped = [];
  const frames = ".card, .card p, .badge, .head, .band, .tracks, .label, .columns, td, th, section";
  for (const frame of document.querySelectorAll(frames)) {
    const edge = frame.getBoundingClientRect();
    const beneath = frame.matches(".card p") ? frame.closest(".card").querySelectorAll(".tracks, .emblem") : [];
    const lowest = Math.min(edge.bottom, ...[...beneath].map((box) => box.getBoundingClientRect().top));
    const texts = document.createTreeWalker(frame, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = texts.currentNode;
      const range = new Range();
      range.selectNode(text);
      const below = parseFloat(getComputedStyle(text.parentNode).fontSize) / 2;
      const isOut = (line) =>
        line.left < edge.left - slack || line.right > edge.right + slack ||
        line.top + line.height / 2 + below > lowest + slack;
      if (text.data.trim() && [...range.getClientRects()].some(isOut)) clipped.push(text.data);
    }
  }
  return clipped;
}"""


def paper_of(sheet):
    return tuple(length * MM_A_POINT for length in sheet.get_size())


def text_of(sheet):
    """With no spaces, since PDFium loses some of Chromium's and adds others."""
    return "".join(sheet.get_textpage().get_text_range().split())


def _letters(sheet):
    """The two engines draw text in different orders. PDFium marks a hyphen that ends a line."""
    text = normalize("NFKC", text_of(sheet)).replace("\ufffe", "-").replace("\x02", "-")
    # Chromium draws a bullet as a shape.
    return Counter(text.replace("•", ""))


def _ink(sheet, dots_a_mm=_DOTS_A_MM):
    picture = sheet.render(scale=dots_a_mm * MM_A_POINT, grayscale=True).to_pil()
    return picture.point(lambda grey: 255 * (grey < 225))


def _reach(sheet, dots_a_mm=3):
    return [edge / dots_a_mm for edge in _ink(sheet, dots_a_mm).getbbox()]


def _middles(line):
    """Of each run of ink along a line of dots."""
    runs = groupby(enumerate(line.tobytes()), key=lambda dot: dot[1])
    inked = [[place for place, _ in dots] for is_ink, dots in runs if is_ink]
    return [(run[0] + run[-1]) / 2 / _DOTS_A_MM for run in inked]


def cut_lines(sheet):
    """Where the marks in a sheet's margins say to cut: from the left, and from the top."""
    ink = _ink(sheet)
    left, top, _, _ = ink.getbbox()
    across = ink.crop((0, top + _DOTS_A_MM, ink.width, top + _DOTS_A_MM + 1))
    down = ink.crop((left + _DOTS_A_MM, 0, left + _DOTS_A_MM + 1, ink.height))
    return _middles(across), _middles(down)


def assert_cut_to(sheet, width, height):
    for lines, length in zip(cut_lines(sheet), (width, height), strict=True):
        assert len(lines) > 1
        for near, far in pairwise(lines):
            assert far - near == pytest.approx(length, abs=ROUNDING)


def _assert_same_sheet(ours, theirs, number):
    assert paper_of(ours) == pytest.approx(paper_of(theirs), abs=ROUNDING)
    found, wanted = _letters(ours), _letters(theirs)
    assert found == wanted, f"Page {number} gains {found - wanted} and loses {wanted - found}"
    if _FOOTER in text_of(theirs):
        # A browser shrinks every page if one is too wide.
        assert _reach(ours) == pytest.approx(_reach(theirs), abs=1.1), f"Page {number}"
    else:
        for lines, true_lines in zip(cut_lines(ours), cut_lines(theirs), strict=True):
            assert lines == pytest.approx(true_lines, abs=ROUNDING), f"Page {number}"


def assert_same_pdf(from_browser, from_weasyprint):
    """In pages, paper, each page's letters, the cut lines and the reach of the ink. Gives the browser's pages."""
    ours, theirs = (list(pypdfium2.PdfDocument(content)) for content in (from_browser, from_weasyprint))
    assert len(ours) == len(theirs)
    for number, pair in enumerate(zip(ours, theirs, strict=True), 1):
        _assert_same_sheet(*pair, number)
    return ours


def browsers_pdf(browser, html):
    """Of a self-contained print, in which nothing may be clipped."""
    paper_width = float(re.search(r"size: ([\d.]+)mm", html)[1])
    window = {"width": round((paper_width - 2 * MARGIN) * 96 / 25.4), "height": 1000}
    with browser.new_context(viewport=window) as context:
        page = context.new_page()
        page.emulate_media(media="print")
        page.set_content(html)
        page.evaluate("Promise.all([...document.fonts].map((face) => face.load()))")
        clipped = page.evaluate(_CLIPPED)
        assert not clipped, clipped
        # The dialog offers its own date and address unless it is told not to.
        return pdf_of_page(page, display_header_footer=True)


def weasyprints_pdf(print_of):
    """Of the browser's views, in whose pictures a flag's motto is no text."""
    return pdf_of(replace(print_of(True), for_a_browser=False))


def assert_prints_alike(browser, print_of):
    """`print_of(self_contained)` makes any print. Gives the browser's pages."""
    return assert_same_pdf(browsers_pdf(browser, print_of(True).html()), weasyprints_pdf(print_of))
