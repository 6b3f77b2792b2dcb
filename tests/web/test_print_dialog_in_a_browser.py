"""Where no PDF can be made, the page prints through the browser."""

import re
import subprocess
import sys

import battalia
import pypdfium2
import pytest
from playwright.sync_api import expect
from printing import pdf_of_page, saved_from_the_dialog
from same_print import assert_cut_to, assert_same_pdf, text_of
from support import OXFORD

WITHOUT_PANGO = """
import cffi
def refuse(*arguments): raise OSError("cannot load library")
cffi.FFI.dlopen = refuse
from battalia.cli import main
main()
"""
BATTLE = {
    "stow.yaml": """\
battle: Stow
sides:
  - {force: king.yaml, briefing: Kingsecret}
  - {force: essex.yaml, briefing: Essexsecret}
""",
    "king.yaml": "name: The King\narmy: ecw-royalist\nbattalias:\n  - units: [cavalry]\n",
    "essex.yaml": "name: Essex\narmy: ecw-parliament\nbattalias:\n  - units: [pikemen]\n",
}


@pytest.fixture(scope="module")
def address_without_pango():
    command = [sys.executable, "-c", WITHOUT_PANGO, "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://\S+", server.stderr.readline())[0]
        finally:
            server.terminate()


@pytest.fixture
def address(request, host):
    return request.getfixturevalue("address_without_pango" if host == "server" else "relay_address")


def open_oxford(page):
    page.get_by_label("Open", exact=True).set_input_files(OXFORD)
    expect(page.locator("#print-pack")).to_be_visible()


def words_in(pdf):
    return " ".join(map(text_of, pypdfium2.PdfDocument(pdf)))


def test_the_pack_prints_as_weasyprint_s_from_a_dark_phone(page):
    page.set_viewport_size({"width": 375, "height": 700})
    page.emulate_media(color_scheme="dark")
    open_oxford(page)
    name, pdf = saved_from_the_dialog(page, page.locator("#print-pack").dblclick)
    assert name == "the-oxford-army.pdf"
    assert_cut_to(assert_same_pdf(pdf, battalia.pdf(OXFORD))[1], 63, 88)
    expect(page.locator("#notice")).to_contain_text("100% scale")
    expect(page.locator("#printed")).to_be_hidden()

    again = page.get_by_role("button", name="Open the dialog again")
    assert words_in(saved_from_the_dialog(page, again.click).content) == words_in(pdf)

    page.locator("#tab-print").click()
    expect(page).to_have_title("Battalia")
    expect(page.locator("#printed")).to_have_count(0)
    page.get_by_label("Paper").select_option("letter")
    expect(page.locator("#pdf")).to_have_text("Print or save as PDF")
    assert_same_pdf(saved_from_the_dialog(page).content, battalia.pdf(OXFORD, paper="letter"))


def test_a_job_holds_one_hand_out_and_nothing_of_the_last(page):
    files = [{"name": name, "mimeType": "text/plain", "buffer": text.encode()} for name, text in BATTLE.items()]
    page.get_by_label("Open", exact=True).set_input_files(files)
    choices = page.get_by_label("Hand-out")
    expect(choices.locator("option")).to_have_text(
        ["The umpire’s booklet", "The pack for The King", "The pack for Essex"]
    )
    for stem, secrets in {"umpire": (True, True), "the-king": (True, False), "essex": (False, True)}.items():
        choices.select_option(stem)
        name, pdf = saved_from_the_dialog(page)
        assert name == f"{stem}.pdf"
        assert ("Kingsecret" in words_in(pdf), "Essexsecret" in words_in(pdf)) == secrets

    # A phone says this while its dialog is still open.
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    assert "Essexsecret" in words_in(pdf_of_page(page))
    page.locator("h1").first.click()
    assert "Essexsecret" not in words_in(pdf_of_page(page))


def test_the_matrix_is_printed(page):
    open_oxford(page)
    page.locator("#tab-odds").click()
    page.get_by_label("What happens").select_option("matrix")
    name, pdf = saved_from_the_dialog(page)
    [sheet] = pypdfium2.PdfDocument(pdf)
    assert name == "odds.pdf"
    assert "TheOxfordArmyagainst" in text_of(sheet)
