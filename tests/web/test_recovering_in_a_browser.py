"""Undo after Delete, a screen that cannot be drawn, and what outlasts a mishap. See keeping.py for the prices."""

import pypdfium2
import pytest
from keeping import (
    OXFORD,
    YORK,
    answering,
    at_rest,
    backup,
    button,
    offers,
    opened,
    press,
    restore,
    row,
    says,
    second_tab,
    spends,
    stored,
    upload,
)
from playwright.sync_api import expect
from printing import printed


def choose(page, name):
    page.get_by_label("Your forces").select_option(label=name)
    at_rest(page)


def title(page):
    return page.get_by_role("heading", level=1)


@pytest.mark.parametrize("detour", ["another screen", "another tab"])
def test_undo_restores_a_force_only_straight_after_delete(page, detour):
    opened(page)
    press(page, "Add a battalia")
    opened(page, YORK)
    press(page, "Delete")
    if detour == "another screen":
        press(page, "New")
        choose(page, "Oxford")
    else:
        press(page, "Print")
        press(page, "Build")
    press(page, "Undo")
    says(page, "Undone: Add a battalia.")
    offers(page, ["Oxford"])


def test_a_screen_that_cannot_be_drawn_names_its_force_and_can_be_tried_again(page):
    opened(page, OXFORD.replace("Oxford", "<i>Oxford"))
    opened(page, YORK)
    press(page, "Delete")
    with answering(page, "failed"):
        press(page, "Undo")
        expect(title(page)).to_have_text("York")
        choose(page, "<i>Oxford")
        press(page, "Try again")
        expect(title(page)).to_have_text("<i>Oxford")
        expect(page.locator("#screen")).to_contain_text("This is kept")
    before = stored(page)
    press(page, "Try again")
    spends(page, 168)
    expect(title(page)).to_have_text("<i>Oxford")
    expect(page.locator("#notice")).to_be_hidden()
    assert stored(page) == before


def test_a_first_screen_that_cannot_be_drawn_can_be_tried_again(page):
    opened(page)
    with answering(page, "failed"):
        press(page, "Delete")
    press(page, "Try again")
    expect(page.locator("#begin")).to_be_visible()


def test_text_being_typed_outlasts_another_tabs_delete_and_undo(page):
    opened(page)
    typist = second_tab(page)
    typist.get_by_label("Name of the force").fill("Newark")
    press(page, "Delete")
    says(typist, "Deleted")
    at_rest(typist)
    press(page, "Undo")
    expect(title(page)).to_have_text("Newark")
    expect(typist.locator("#notices")).to_have_text("Newark is back among your forces.")


def test_a_double_click_adds_one_of_a_thing_but_two_units(page):
    def double_click(control):
        at_rest(page)
        with answering(page, "delayed"):
            control.dblclick()

    opened(page, "scenario: true\n" + OXFORD)
    row(page, "Pikemen").click()
    double_click(button(page, "One more"))
    spends(page, 168 + 2 * 34)
    double_click(button(page, "Copy"))
    spends(page, 168 + 5 * 34)
    press(page, "Add units")
    double_click(page.locator('[data-do="add/0"][value=pikemen]'))
    spends(page, 168 + 7 * 34)
    for name in ("Add a battalia", "Add independent units", "Add a general"):
        double_click(button(page, name))
    steps = [step["what"] for step in stored(page)["kept"][0]["undo"]]
    assert steps[5:] == ["Add a battalia", "Add independent units", "Add a general"]


def test_print_the_pack_uses_the_paper_last_chosen(page):
    opened(page)
    press(page, "Print")
    page.locator("select[name=paper]").select_option("letter")
    press(page, "Build")
    sheets = pypdfium2.PdfDocument(printed(page, button(page, "Print the pack").click))
    assert {tuple(sorted(map(round, sheet.get_size()))) for sheet in sheets} == {(8.5 * 72, 11 * 72)}


def test_a_collection_survives_backup_and_restore(page, visitor, address):
    opened(page)
    press(page, "My collection")
    upload(page, "shelf.yaml", b"owned: {pikemen: 2, musketeers: 4}", "Open a collection file")
    page.get_by_label("Only from my collection").check()
    at_rest(page)
    saved = backup(page)
    fresh = visitor()
    fresh.goto(address)
    restore(fresh, saved)
    choose(fresh, "Oxford")
    press(fresh, "My collection")
    expect(fresh.get_by_label("Pikemen", exact=True)).to_have_value("2")
    expect(fresh.get_by_label("Musketeers", exact=True)).to_have_value("4")
    expect(fresh.get_by_label("Only from my collection")).to_be_checked()
