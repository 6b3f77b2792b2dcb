from pathlib import Path

import pypdfium2
import pytest
import yaml
from first_screen import open_battle
from playwright.sync_api import expect
from printing import printed

REFIGHT = """\
army: ecw-royalist
scenario: true
battalias:
  - {name: Foot, units: [pikemen]}
  - {name: Horse, units: [cavalry]}
"""
PHONE = {"width": 375, "height": 700}


def click(page, name):
    page.get_by_role("button", name=name).first.click()


def type_in(page, label, text):
    field = page.get_by_role("textbox", name=label, exact=True)
    field.fill(text)
    field.blur()


def saved(page, button):
    with page.expect_download() as download:
        click(page, button)
    return Path(download.value.path()).read_bytes()


def pdf_words(page):
    sheets = pypdfium2.PdfDocument(printed(page))
    return " ".join(" ".join(sheet.get_textpage().get_text_range() for sheet in sheets).split())


def fits_the_window(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.fixture
def refight(page):
    file = {"name": "refight.yaml", "mimeType": "text/yaml", "buffer": REFIGHT.encode()}
    page.get_by_label("Open", exact=True).set_input_files(file)
    expect(page.locator("#total")).to_contain_text("Scenario")
    return page


def test_a_unit_is_changed_by_clicking_on_a_phone(refight):
    page = refight
    page.set_viewport_size(PHONE)
    click(page, "House rules and weapons")
    type_in(page, "Or one in words alone", "Fights on at dusk.")
    type_in(page, "Name", "Dogged")
    expect(page.get_by_label("Or one in words alone")).to_have_value("")
    assert fits_the_window(page)

    click(page, "Pikemen")
    type_in(page, "Stamina", "6")
    expect(page.locator(".formula")).to_have_text("The formula gives 42 for one.")
    page.get_by_label("Add a rule").select_option(label="Dogged")
    expect(page.get_by_role("checkbox", name="Dogged")).to_be_checked()
    expect(page.get_by_label("Add a rule")).to_have_value("")
    page.get_by_role("checkbox", name="Hedgehog").click()
    expect(page.locator(".departure", has_text="without Hedgehog")).to_be_visible()
    type_in(page, "Note", "Footsore.")
    expect(page.locator(".note")).to_have_text("Footsore.")
    assert fits_the_window(page)

    page.get_by_role("button", name="More", exact=True).click()
    assert yaml.safe_load(saved(page, "Download"))["battalias"][0]["units"] == [
        {
            "unit": "pikemen",
            "options": ["house-rule-1"],
            "profile": {"stamina": 6},
            "remove": ["hedgehog"],
            "note": "Footsore.",
        }
    ]


def test_part_of_a_force_is_printed(refight):
    page = refight
    page.locator("#tab-print").click()
    page.get_by_text("Print only part of the force").click()
    page.get_by_role("checkbox", name="Horse").uncheck()
    page.get_by_role("checkbox", name="General").uncheck()
    page.get_by_label("Figures").fill("60")
    page.locator("#pdf").click()
    expect(page.locator("#notice")).to_contain_text("from 6 to 54")
    page.get_by_label("Figures").fill("13.5")
    page.get_by_role("checkbox", name="Quick reference").uncheck()
    words = pdf_words(page)
    assert "Pikemen" in words
    assert "Cavalry" not in words


def test_a_battle_uses_a_side_that_was_changed(page):
    page.set_viewport_size(PHONE)
    open_battle(page, "cropredy-bridge")
    expect(page.get_by_role("heading", name="The sides compared")).to_be_visible()
    commands = page.get_by_role("heading", name="Commands").first
    expect(commands).to_be_hidden()
    page.get_by_text("For this side’s eyes only").first.click()
    expect(commands).to_be_visible()
    assert fits_the_window(page)

    click(page, "Open this force")
    expect(page.get_by_role("button", name="Back to")).to_be_in_viewport()
    page.locator("[id='open-battalia/0']").click()
    type_in(page, "Player", "Anna")
    type_in(page, "Note", "Hold the ford.")
    expect(page.locator(".note", has_text="Hold the ford.")).to_be_visible()
    click(page, "Back to")
    page.get_by_label("Hand-out").select_option("anna")
    assert "Hold the ford." in pdf_words(page)
