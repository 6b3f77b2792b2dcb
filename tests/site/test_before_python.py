"""The first screen while Python is on its way. Usual points are those of each `rules.yaml`."""

import pytest
from playwright.sync_api import expect
from slow_host import slow_visit

FIRST = "Raise an army"


@pytest.fixture
def visit(browser, site_folder):
    with slow_visit(browser, site_folder) as (page, address, gate):
        page.goto(address)
        yield page, address, gate


def card(page, army):
    return page.locator(f"[id='army:{army}']")


def is_chosen(page, army, points):
    expect(page.locator("#army")).to_have_value(army)
    expect(page.locator(".army[aria-pressed=true]")).to_have_attribute("value", army)
    flag = card(page, army).locator("img").get_attribute("src")
    expect(page.locator(".chosen img")).to_have_attribute("src", flag)
    expect(page.locator("#points")).to_have_value(points)


def test_an_early_press_makes_what_was_chosen_and_its_owner_comes_back_to_it(visit):
    page, address, gate = visit
    first_army = page.input_value("#army")
    card(page, "fast-french").click()
    page.click("#new")
    is_chosen(page, first_army, "750")
    card(page, "fast-french").click()
    is_chosen(page, "fast-french", "350")
    page.select_option("#army", "notes-swedish")
    is_chosen(page, "notes-swedish", "450")
    page.fill("#points", "620")
    card(page, "polish").click()
    is_chosen(page, "polish", "620")
    name = page.locator("#army option:checked").inner_text()
    page.click("#make")
    expect(page.locator("#notices")).to_have_text("Raising your army…")
    gate.set()
    expect(page.locator("#total")).to_contain_text("620")
    assert page.evaluate("drawn") == [FIRST, FIRST, name]  # at the start, and for New
    page.click("#tab-print")
    link = page.input_value("#link")

    page.goto("about:blank")
    gate.clear()
    page.goto(address)
    expect(page.locator("#opening")).to_contain_text(f"{name} Opening your force…")
    gate.set()
    expect(page.locator("#total")).to_contain_text("620")
    assert page.evaluate("drawn") == [name]

    page.click("#new")
    expect(page.locator(".start h1")).to_have_text(FIRST)
    page.goto("about:blank")
    gate.clear()
    page.goto(link)
    expect(page.locator("#opening")).to_contain_text("Opening the force in your link…")
    assert page.url == link  # for a reload
    gate.set()
    expect(page.locator("#total")).to_contain_text("620")
    assert page.evaluate("drawn") == [name]
    assert page.url == address


def test_python_arrives_under_a_player_who_is_typing(visit):
    page, _, gate = visit
    expect(page.locator("#system")).to_be_disabled()
    card(page, "ecw-royalist").click()
    page.fill("#points", "12")
    gate.set()
    expect(page.locator("#variant")).to_be_enabled()  # which only Python knew of
    page.keyboard.type("50")
    is_chosen(page, "ecw-royalist", "1250")
    expect(page.locator("#system")).to_be_enabled()


def test_an_early_press_that_is_refused_loses_no_choice(visit):
    page, _, gate = visit
    page.select_option("#army", "ecw-parliament")
    page.fill("#points", "lots")
    page.click("#begin")
    expect(page.locator("#notices")).to_have_text("One moment…")
    gate.set()
    expect(page.locator("#variant")).to_be_enabled()
    expect(page.locator("#notice")).to_have_class("failed")
    is_chosen(page, "ecw-parliament", "lots")


def test_an_early_paste_leaves_the_choices_for_back(visit):
    page, _, gate = visit
    card(page, "fast-spanish").click()
    page.click("#paste-instead")
    expect(page.locator("#notices")).to_have_text("One moment…")
    gate.set()
    expect(page.locator("#pasted")).to_be_visible()
    page.go_back()
    is_chosen(page, "fast-spanish", "350")
    expect(page.locator("#system")).to_be_enabled()


def test_an_early_battle_is_begun(visit):
    page, _, gate = visit
    page.click("[id='battle:pavia']")
    gate.set()
    expect(page.locator("h1")).to_contain_text("Pavia")
    assert page.evaluate("drawn").count(FIRST) == 1


def test_a_damaged_link_ends_at_the_first_screen(browser, site_folder):
    with slow_visit(browser, site_folder) as (page, address, gate):
        gate.set()
        page.goto(f"{address}#cut-short")
        expect(page.locator("#notices")).to_contain_text("This link is damaged")
        expect(page.locator(".start h1")).to_have_text(FIRST)
        expect(page.locator("#system")).to_be_enabled()
