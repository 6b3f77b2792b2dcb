"""What the browser keeps. Prices are the book's: general 40, commander 40, pikemen 34, musketeers 27."""

import json
from pathlib import Path

import pytest
from keeping import FULL, NO_ANSWER, OXFORD, at_rest, button, holding_answers, opened, row, second_tab, spends
from playwright.sync_api import expect

OLD_KEY = "battalia.force.1700000000000"
OLD_DRAFT = {"force": OXFORD, "event": "name: The Cup\npoints: 150", "marks": "", "name": "Oxford", "file": "oxford"}
BLOCKED = """for (const name of ['indexedDB', 'localStorage', 'sessionStorage'])
    Object.defineProperty(window, name, {get() { throw new DOMException('', 'SecurityError') }})"""


def left_by_the_first_release(page, drafts):
    at_rest(page)
    for key, text in drafts.items():
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])
    page.evaluate("key => { localStorage['battalia.last'] = key; sessionStorage.clear() }", OLD_KEY)


def test_forces_of_the_first_release_are_moved_whole(page):
    marked = {**OLD_DRAFT, "marks": "1-pikemen-1.0=4"}
    other = {**OLD_DRAFT, "force": OXFORD.replace("Oxford", "York"), "event": "", "name": "York"}
    damaged = "battalia.force.1"
    left_by_the_first_release(page, {OLD_KEY: json.dumps(marked), f"{OLD_KEY}1": json.dumps(other), damaged: "{"})
    for _ in range(2):
        page.reload()
        expect(page.locator("#total")).to_have_text("168 of 150 points Not legal")
        expect(page.locator("#forces option")).to_have_text(["Oxford", "York"])
    assert page.evaluate("Object.keys(localStorage).filter(key => key.includes('.force.'))") == [damaged]
    with page.expect_download() as download:
        button(page, "Download").click()
    assert Path(download.value.path()).read_text() == OXFORD
    button(page, "Game").click()
    expect(button(page.get_by_role("article", name="Pikemen"), "Casualties 4")).to_have_attribute(
        "aria-pressed", "true"
    )


def test_an_old_force_stays_where_it_was_until_it_is_copied(page):
    left_by_the_first_release(page, {OLD_KEY: json.dumps(OLD_DRAFT)})
    page.add_init_script(f"if (!sessionStorage.room) {{ {FULL} }}")
    page.reload()
    expect(page.locator("#notices")).to_contain_text("storage is full")
    assert json.loads(page.evaluate("key => localStorage[key]", OLD_KEY)) == OLD_DRAFT
    page.evaluate("sessionStorage.room = 'yes'")
    page.reload()
    page.get_by_label("Your forces").select_option(label="Oxford")
    spends(page, 168)


def test_blocked_storage_gives_a_working_page_and_a_standing_warning(page):
    page.add_init_script(BLOCKED)
    page.reload()
    opened(page)
    button(page, "Add a battalia").click()
    spends(page, 208)
    expect(page.get_by_role("alert")).to_contain_text("storage is blocked")


@pytest.mark.parametrize("cause", ["storage is full", NO_ANSWER], ids=["full", "no answer"])
def test_a_change_that_is_not_kept_is_not_shown(page, cause):
    opened(page)
    button(page, "Player, event and rules").click()
    scenario = page.get_by_label("A scenario")
    expect(scenario).to_be_visible()
    if cause == "storage is full":
        page.evaluate(f"() => {{ {FULL} }}")
    else:
        page.route("**/view", lambda route: route.abort())
    scenario.click()
    expect(page.locator("#notices")).to_contain_text(cause)
    expect(scenario).not_to_be_checked()


def test_presses_in_two_tabs_all_count(page):
    opened(page)
    tabs = (page, second_tab(page))
    for tab in tabs:
        row(tab, "Pikemen").click()
        expect(button(tab, "One more")).to_be_visible()
    releases = [holding_answers(tab) for tab in tabs]
    for tab in tabs:
        button(tab, "One more").dblclick()
    for release in releases:
        release()
    for tab in tabs:
        spends(tab, 168 + 4 * 34)


@pytest.mark.parametrize(
    ("mine", "points", "said"),
    [("Musketeers", 168 - 34 + 27, ""), ("Pikemen", 168 - 34, "has gone")],
)
def test_a_press_follows_its_unit_and_never_reaches_a_neighbour(page, mine, points, said):
    opened(
        page,
        json.dumps({"army": "ecw-royalist", "points": 500, "battalias": [{"units": ["pikemen", "2 x musketeers"]}]}),
    )
    other = second_tab(page)
    row(page, mine).click()
    expect(button(page, "One more")).to_be_visible()
    release = holding_answers(page)
    button(page, "One more").click()
    row(other, "Pikemen").click()
    button(other, "Remove").click()
    spends(other, 168 - 34)
    release()
    spends(page, points)
    at_rest(page)
    expect(page.locator("#notices")).to_contain_text(said)
    spends(other, points)


@pytest.mark.cold
def test_a_forces_history_outlasts_a_reload(page):
    opened(page)
    button(page, "Add a battalia").click()
    spends(page, 208)
    page.reload()
    button(page, "Undo").click()
    expect(page.locator("#notices")).to_have_text("Undone: Add a battalia.")
    spends(page, 168)
    expect(button(page, "Undo")).to_be_disabled()
    button(page, "Redo").click()
    spends(page, 208)


def test_the_screen_is_changed_in_place(page):
    opened(page)
    field = page.get_by_label("Name of the force").element_handle()
    button(page, "Add a battalia").click()
    spends(page, 208)
    assert field.evaluate("field => field.isConnected")
