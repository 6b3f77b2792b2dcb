"""A PDF made of layers is held to WeasyPrint's own PDF of the whole page."""

import os
from collections import Counter
from pathlib import Path

import battalia
import pypdfium2
import pytest
from battalia.files.events.event_file import event_in
from battalia.loading import muster_file
from battalia.model.tournament import Game
from battalia.press.batch import one_pdf, pdfs
from battalia.press.pages import pack_print
from battalia.press.pdf import pdf_of
from battalia.press.round_sheets import round_print
from battalia.press.settings import PARTS, CardSize, Settings
from battalia.tournament import Entrant
from layout import laid_out
from PIL import ImageChops
from support import force_yaml

EXAMPLES = Path(__file__).parents[2] / "lists" / "pike-and-shotte" / "examples"
# PDFium puts text on whole dots. A slip of one, a quarter of a dot as compared, changes fewer greys than this.
ROUNDING = 80


def force(units, army="ecw-royalist"):
    return battalia.check(text=force_yaml(army, units))


def things(page, kind):
    return [thing for thing in page.get_objects() if isinstance(thing, kind)]


def outline(document):
    marks = [(mark.get_title(), mark.get_dest().get_index()) for mark in document.get_toc()]
    return document.get_metadata_value("Title"), marks, [page.get_size() for page in document]


def letters(page):
    return Counter("".join(page.get_textpage().get_text_range().replace("\ufffe", "-").split()))


def assert_looks_as_if_whole(document):
    ours = pypdfium2.PdfDocument(pdf_of(document))
    whole = pypdfium2.PdfDocument(laid_out(document.html()).write_pdf())
    assert outline(ours) == outline(whole)
    for number, pages in enumerate(zip(ours, whole, strict=True), 1):
        assert letters(pages[0]) == letters(pages[1]), number
        pictures = [page.render(3, grayscale=True).to_pil().reduce(4) for page in pages]
        assert ImageChops.difference(*pictures).getextrema()[1] < ROUNDING, number


@pytest.mark.parametrize("settings", [Settings(PARTS, duplex=True), Settings(("cards",), card_size=CardSize.LARGE)])
def test_it_looks_and_reads_as_if_laid_out_whole(settings):
    assert_looks_as_if_whole(pack_print([muster_file(EXAMPLES / "oxford-army.yaml")], settings))


def test_result_slips_look_as_if_laid_out_whole():
    entrants = [Entrant(name, None, force(units)) for name, units in [("Ann", "pikemen"), ("Bob", "cavalry")]]
    games = [Game(1, 1, "Ann", "Bob"), Game(1, 2, "Cat", "Dan")]
    assert_looks_as_if_whole(round_print(event_in("name: Cup"), entrants, games, 1, Settings(), parts=["slips"]))


def test_mottoes_are_drawn():
    muster = battalia.build("ecw-covenanter", points=400, seed=1)
    document = pack_print([muster], Settings(("cards", "flags")))
    assert any("COVENANT" in text.upper() for text in texts_of(pdf_of(document)))
    assert_looks_as_if_whole(document)


def texts_of(content):
    return ["".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(content)]


def test_letters_that_no_font_has_are_still_told_apart():
    first, second = "\U00013000", "\U00016800"
    units = {"units": [{"unit": "pikemen", "name": f"A{first}"}, {"unit": "musketeers", "name": f"B{second}"}]}
    [text] = texts_of(pdf_of(pack_print([force(units)], Settings(("cards",)))))
    assert f"A{first}" in text
    assert f"B{second}" in text


def test_it_is_the_same_on_any_number_of_cores_and_among_others(monkeypatch):
    documents = [pack_print([muster_file(EXAMPLES / "oxford-army.yaml")], Settings(("cards", "flags")))]
    documents.append(pack_print([force("pikemen")], Settings(("cards",))))
    alone = [pdf_of(document) for document in documents]
    for cores in (1, 3):
        monkeypatch.setattr(os, "cpu_count", lambda cores=cores: cores)
        assert one_pdf(documents[0].job(), lambda _: None) == alone[0]
    monkeypatch.setattr("battalia.press.batch._PRINTS_A_ROUND", 1)
    assert [made.result() for made in pdfs(documents[::-1])] == alone[::-1]


def test_each_font_is_embedded_once(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    document = pack_print([muster_file(EXAMPLES / "oxford-army.yaml")], Settings(("cards",)))
    pages = list(pypdfium2.PdfDocument(one_pdf(document.job(), lambda _: None)))
    fonts = {bytes(text.get_font().raw) for page in pages for text in things(page, pypdfium2.PdfTextObj)}
    assert 2 <= len(fonts) <= 4


def test_like_units_have_their_rules_laid_out_once():
    document = pack_print([force("9 x pikemen")], Settings(("cards",)))
    job = document.job()
    laid = job.html + "".join(layer.html for layer in job.layers)
    assert ("".join(texts_of(pdf_of(document))).count("Hedgehog."), laid.count("Hedgehog.")) == (9, 1)
