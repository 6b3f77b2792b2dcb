"""Double-clicks, a stopped server, two tabs and Undo. See keeping.py for the prices."""

from threading import Thread

import pytest
from battalia.web.app import create_app
from battalia.web.offered_lists import OfferedLists
from keeping import (
    ANSWERS,
    NO_ANSWER,
    OXFORD,
    YORK,
    answering,
    at_rest,
    backup,
    button,
    offers,
    opened,
    restore,
    row,
    says,
    second_tab,
    spends,
    stored,
)
from playwright.sync_api import expect
from werkzeug.serving import make_server

THREE_BATTALIAS = """\
army: ecw-royalist
points: 500
battalias:
  - {name: Van, units: [pikemen]}
  - {name: Main, units: [2 x pikemen]}
  - {name: Rear, units: [3 x pikemen]}
"""


def double_click(page, control, manner):
    """With an instant answer, the second click lands on whatever the first has drawn there."""
    at_rest(page)
    with answering(page, manner):
        control.hover()
        for count in (1, 2):
            page.mouse.down(click_count=count)
            page.mouse.up(click_count=count)
            if manner == "instant":
                at_rest(page)


@pytest.fixture
def own_server(browser):
    server = make_server("127.0.0.1", 0, create_app(OfferedLists()), threaded=True)
    Thread(target=server.serve_forever, daemon=True).start()

    def stop():
        server.shutdown()
        server.server_close()

    with browser.new_context() as context:
        own_page = context.new_page()
        own_page.goto(f"http://127.0.0.1:{server.port}/")
        yield own_page, stop
    stop()


@pytest.fixture
def stoppable(request, host, visitor, address):
    """A page, and the function that stops its server or its worker."""
    if host == "server":
        return request.getfixturevalue("own_server")
    own_page = visitor()
    own_page.goto(address)
    return own_page, lambda: own_page.route("**/*", lambda route: route.abort())


@pytest.mark.parametrize("manner", ANSWERS)
def test_a_double_click_deletes_one_force_and_names_it(page, manner):
    opened(page)
    opened(page, YORK)
    double_click(page, button(page, "Delete"), manner)
    says(page, "Deleted York")
    page.reload()
    at_rest(page)
    assert {kept["draft"]["name"]: bool(kept["deleted"]) for kept in stored(page)["kept"]} == {
        "Oxford": False,
        "York": True,
    }


@pytest.mark.parametrize("manner", ANSWERS)
@pytest.mark.parametrize(("opener", "price"), [("unit/0/0", 34), ("battalia/0", 40 + 34)])
def test_a_double_click_removes_one_thing(page, manner, opener, price):
    whole = 4 * 40 + 6 * 34
    opened(page, THREE_BATTALIAS, whole)
    page.locator(f'[id="open-{opener}"]').click()
    double_click(page, button(page, "Remove"), manner)
    expect(page.locator("#notice")).to_be_visible(visible=manner == "failed")
    page.reload()
    spends(page, whole if manner == "failed" else whole - price)


@pytest.mark.parametrize("manner", ANSWERS)
def test_a_double_click_begins_one_force(page, manner):
    double_click(page, page.locator("#begin"), manner)
    expect(page.locator("#notice")).to_be_visible(visible=manner == "failed")
    assert len(stored(page)["kept"]) == (0 if manner == "failed" else 1)


def test_with_the_server_stopped_every_notice_is_true(stoppable, host):
    cause = "Nothing has been changed" if host == "server" else "Your forces are safe"
    page, stop = stoppable
    opened(page)
    button(page, "Add a battalia").click()
    spends(page, 208)
    stop()
    before = stored(page)

    name = page.get_by_label("Name of the force")
    name.fill("Unsaved")
    name.press("Enter")
    says(page, cause)
    expect(name).to_have_value("Oxford")
    button(page, "Undo").click()
    at_rest(page)
    says(page, cause)
    spends(page, 208)
    assert stored(page) == before

    for press, done, names in (("Delete", "Deleted Oxford", ["A new force"]), ("Undo", "Brought back", ["Oxford"])):
        button(page, press).click()
        says(page, done)
        says(page, NO_ANSWER)
        expect(page.locator("#notices")).not_to_contain_text("Nothing has been changed")
        offers(page, names)
    assert stored(page)["kept"][0]["draft"] == before["kept"][0]["draft"]


def test_backing_up_and_restoring_need_no_server(stoppable, page):
    opened(page, YORK)
    from_elsewhere = backup(page)
    alone, stop = stoppable
    opened(alone)
    stop()
    restore(alone, from_elsewhere)
    offers(alone, ["York", "Oxford"])
    both = backup(alone)
    assert b"name: York" in both
    assert b"name: Oxford" in both


@pytest.mark.cold
def test_an_idle_tab_follows_and_loses_nothing(page):
    opened(page)
    idle = second_tab(page)
    with answering(idle, "delayed"):
        button(page, "Fill the rest").click()
        at_rest(page)
        filled = stored(page)
    expect(idle.locator("#total")).to_have_text(page.locator("#total").text_content())
    at_rest(idle)
    assert stored(page) == filled
    button(idle, "Undo").click()
    says(idle, "Undone: Fill the rest.")
    spends(page, 168)

    opened(page, YORK)
    offers(idle, ["Oxford", "York"])
    button(page, "Delete").click()
    offers(idle, ["Oxford"])


def test_undo_stays_with_its_force_and_says_what_it_undid(page):
    opened(page)
    button(page, "Add a battalia").click()
    opened(page, YORK)
    row(page, "Pikemen").click()
    button(page, "Remove").click()
    spends(page, 168 - 34)
    for _ in range(3):
        page.keyboard.press("Control+z")
    says(page, "Undone: Remove Pikemen.")
    at_rest(page)
    expect(page.get_by_role("heading", level=1)).to_have_text("York")
    spends(page, 168)
    button(page, "Redo").click()
    says(page, "Redone: Remove Pikemen.")
    spends(page, 168 - 34)
    page.get_by_label("Your forces").select_option(label="Oxford")
    spends(page, 208)


def test_undo_of_a_casualty_goes_to_it(page):
    opened(page, OXFORD.replace("- units:", "- name: Van\n    units:"))
    button(page, "Game").click()
    box = button(page.get_by_role("article", name="Pikemen"), "Casualties 2")
    box.click()
    expect(box).to_have_attribute("aria-pressed", "true")
    button(page, "Odds").click()
    expect(box).to_be_hidden()
    button(page, "Undo").click()
    says(page, "Undone: Tick “Casualties 2” for I.1 Pikemen.")
    expect(box).to_have_attribute("aria-pressed", "false")


def test_on_a_phone_undo_and_redo_are_to_hand_and_cover_nothing(page):
    page.set_viewport_size({"width": 375, "height": 600})
    opened(page, THREE_BATTALIAS, 4 * 40 + 6 * 34)
    button(page, "Add a battalia").click()
    at_rest(page)
    for top in (0, 400):
        page.evaluate("top => scrollTo(0, top)", top)
        below = page.locator(".bar" if top else "main").bounding_box()["y"]
        for name in ("Undo", "Redo"):
            box = button(page, name).bounding_box()
            assert 0 <= box["y"] <= below - box["height"]
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    expect(button(page, "Delete")).to_be_hidden()
    button(page, "More").click()
    expect(button(page, "Delete")).to_be_in_viewport()
    page.keyboard.press("Escape")
    expect(button(page, "Delete")).to_be_hidden()


def test_the_browser_is_asked_to_keep_the_storage(page):
    page.add_init_script("navigator.storage.persist = async () => { window.wasAsked = true }")
    page.reload()
    opened(page)
    assert page.evaluate("window.wasAsked")
