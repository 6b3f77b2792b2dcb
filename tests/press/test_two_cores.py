import os
import re
from pathlib import Path

import pypdfium2
import pytest
from battalia.loading import muster_file
from battalia.press.pages import pack_html
from battalia.press.pdf import pdf
from battalia.press.settings import PARTS, CardSize, Settings
from battalia.press.two_cores import pdf_on_two_cores

KINGS_ARMY = Path(__file__).parents[2] / "lists" / "pike-and-shotte" / "examples" / "kings-army.yaml"


def looks(content):
    document = pypdfium2.PdfDocument(content)
    pages = [(page.get_textpage().get_text_range(), bytes(page.render(0.5).buffer)) for page in document]
    return pages, [(each.get_title(), each.get_dest().get_index()) for each in document.get_toc()]


@pytest.mark.parametrize("settings", [Settings(duplex=True), Settings(PARTS, card_size=CardSize.LARGE)])
def test_a_pack_made_in_halves_looks_the_same_and_has_the_same_bookmarks(settings, monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    html = pack_html([muster_file(KINGS_ARMY)], settings)
    joined = pdf_on_two_cores(html, lambda _: None)
    assert b"PDFium" in joined
    assert looks(joined) == looks(pdf(html))
    names = re.findall(rb"/FontName\s*/([^/\s]+)", joined)
    assert len(set(names)) == len(names) > 4
