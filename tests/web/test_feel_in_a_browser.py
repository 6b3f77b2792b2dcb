"""Focus, drop-downs, typing, and Back. Prices are the book's: general 40, commander 40, pikemen 34, musketeers 27."""

import json

import pytest
from keeping import answering, at_rest, button, by_id, open_files
from playwright.sync_api import expect
from printing import saved_print

FOOT = {"units": ["pikemen", "musketeers", "2 x musketeers"]}
PASTED = "Early Parliament\nFoot\n1 x Pikemen\n2 x Moss Troopers"
PHONE = {"width": 375, "height": 600}


def click(page, name):
    by_id(page, name).click()
    at_rest(page)


def titled(page, name):
    expect(page.get_by_role("heading", level=1)).to_have_text(name)
    at_rest(page)


def on_tab(page, name):
    expect(by_id(page, f"tab-{name}")).to_have_attribute("aria-pressed", "true")
    at_rest(page)


def upload(page, name, content):
    open_files(page, {name: json.dumps(content)})


def opened(page, name="Oxford", battalias=1, **more):
    at_rest(page)
    force = {"name": name, "army": "ecw-royalist", "points": 900, "battalias": [FOOT] * battalias, **more}
    upload(page, "force.json", force)
    titled(page, name)


def scrolled(page):
    return page.evaluate("Math.round(scrollY)")


def is_clear_of_the_bar(page, part):
    bar, box = page.locator(".bar").bounding_box(), part.bounding_box()
    return bar["y"] + bar["height"] <= box["y"] and box["y"] + box["height"] <= page.viewport_size["height"] + 1


@pytest.mark.parametrize(("field", "text"), [("name", "A name so long that it wraps " * 3), ("points", "50")])
def test_a_drop_down_stays_open_when_the_answer_to_typing_comes(page, field, text):
    opened(page)
    click(page, "open-settings")
    event = by_id(page, "event")
    with answering(page, "delayed"):
        by_id(page, field).fill(text)
        event.click()
        page.keyboard.press("ArrowDown")
    assert event.evaluate("select => select.matches(':open')")
    page.keyboard.press("Enter")
    expect(page.locator(".subtitle")).to_contain_text(event.locator("option").nth(1).inner_text())
    expect(by_id(page, field)).to_have_value(text.strip())


def test_a_choice_outlasts_the_answer_to_earlier_typing(page):
    opened(page)
    click(page, "open-settings")
    with answering(page, "delayed"):
        by_id(page, "name").fill("York")
        by_id(page, "event").focus()
        [chosen] = by_id(page, "event").select_option(index=1)
    titled(page, "York")
    expect(by_id(page, "event")).to_have_value(chosen)


@pytest.mark.parametrize("ending", ["Enter", "Tab", "a pause"])
def test_letters_and_arrows_in_a_drop_down_make_one_edit(page, ending):
    opened(page)
    click(page, "open-settings")
    event = by_id(page, "event")
    last = event.locator("option").last.inner_text()
    page.clock.install()
    event.focus()
    for key in ("ArrowDown", "ArrowDown", "ArrowUp"):
        page.keyboard.press(key)
    page.keyboard.type(last)
    if ending == "a pause":
        page.clock.fast_forward(2000)
    else:
        page.keyboard.press(ending)
    expect(page.locator(".subtitle")).to_contain_text(last)
    click(page, "undo")
    expect(event).to_have_value("")
    expect(by_id(page, "undo")).to_be_disabled()


def test_a_list_that_adds_a_rule_waits_for_enter(page):
    opened(page, scenario=True)
    click(page, "open-unit/0/0")
    page.clock.install()
    page.locator("select[data-adds]").last.focus()
    page.keyboard.type("Stub")
    page.clock.fast_forward(2000)
    at_rest(page)
    expect(by_id(page, "undo")).to_be_disabled()
    page.keyboard.press("Enter")
    expect(by_id(page, "open-unit/0/0")).to_contain_text("Stubborn")


@pytest.mark.parametrize("field", ["points", "army"])
def test_enter_begins_a_force(page, field):
    at_rest(page)
    with answering(page, "delayed"):
        by_id(page, "army").select_option("ecw-royalist")
        by_id(page, "points").fill("640")
        by_id(page, field).press("Enter")
    expect(page.locator("#total")).to_contain_text("of 640")
    expect(page.locator("#forces option")).to_have_count(1)


def test_enter_makes_the_pdf_but_never_fills_a_force(page):
    opened(page)
    by_id(page, "points").fill("800")
    page.keyboard.press("Enter")
    at_rest(page)
    expect(page.locator("#total")).to_contain_text("195 of 800")
    click(page, "tab-print")
    assert saved_print(page, lambda: by_id(page, "figures").press("Enter")).name == "oxford.pdf"


@pytest.mark.parametrize(
    ("pressed", "focused"),
    [("add:", "open-add/3"), ("add-general:", "open-leader/general-0"), ("open-unit/2/2", "open-unit/2/2")],
)
def test_what_is_added_or_opened_is_shown_and_focused(page, pressed, focused):
    page.set_viewport_size(PHONE)
    opened(page, battalias=3, scenario=True)
    by_id(page, pressed).evaluate("button => button.scrollIntoView({block: 'end'})")
    with answering(page, "delayed"):
        by_id(page, pressed).click()
    expect(by_id(page, focused)).to_be_focused()
    assert is_clear_of_the_bar(page, by_id(page, focused))
    assert is_clear_of_the_bar(page, page.locator(".panel :is(button, input, select)").first)
    if pressed == "add:":
        assert is_clear_of_the_bar(page, by_id(page, "open-battalia/3"))


@pytest.mark.parametrize(
    ("panel", "neighbour"),
    [
        ("unit/2/0", "open-unit/2/0"),
        ("unit/2/2", "open-add/2"),
        ("battalia/1", "open-battalia/1"),
        ("battalia/2", "add:"),
    ],
)
def test_after_remove_a_neighbour_has_the_focus_and_nothing_jumps(page, panel, neighbour):
    opened(page, battalias=3)
    click(page, f"open-{panel}")
    by_id(page, f"open-{panel}").evaluate("row => row.scrollIntoView({block: 'center'})")
    before = scrolled(page)
    with answering(page, "delayed"):
        button(page, "Remove").click()
    expect(by_id(page, neighbour)).to_be_focused()
    assert scrolled(page) == before > 0


@pytest.mark.parametrize(
    ("presses", "row"), [(["copy/2/0:"], "open-unit/2/1"), (["open-move/2/0", "move/2/0:0"], "open-unit/0/3")]
)
def test_the_focus_goes_with_a_copied_or_moved_unit(page, presses, row):
    page.set_viewport_size(PHONE)
    opened(page, battalias=3)
    for name in ("open-unit/2/0", *presses):
        click(page, name)
    expect(by_id(page, row)).to_be_focused()
    expect(by_id(page, row)).to_contain_text("Pikemen")
    assert is_clear_of_the_bar(page, by_id(page, row))


def test_a_pick_stays_under_the_finger_and_counts_what_it_has_added(page):
    page.set_viewport_size(PHONE)
    opened(page)
    click(page, "open-add/0")
    pick = by_id(page, "add/0:dragoons")
    pick.evaluate("pick => pick.scrollIntoView({block: 'center'})")
    top = pick.bounding_box()["y"]
    for number in (1, 2):
        click(page, "add/0:dragoons")
        expect(pick).to_contain_text(f"{number} here.")
        assert pick.bounding_box()["y"] == pytest.approx(top, abs=2)


def test_down_can_be_pressed_again_and_again(page):
    opened(page, battalias=3)
    click(page, "open-battalia/0")
    button(page, "Down").focus()
    for position in (1, 2):
        page.keyboard.press("Enter")
        expect(by_id(page, f"open-battalia/{position}")).to_have_attribute("aria-expanded", "true")
        at_rest(page)


def test_half_typed_text_outlasts_a_reload(page):
    opened(page)
    click(page, "open-unit/0/1")
    page.get_by_label("Its name").fill("The Lifeg")
    page.reload()
    expect(page.get_by_label("Its name")).to_be_focused()
    page.keyboard.type("uard")
    page.keyboard.press("Enter")
    expect(by_id(page, "open-unit/0/1")).to_contain_text("The Lifeguard")


def test_text_that_was_never_answered_outlasts_a_reload(page):
    opened(page)
    page.route("**/view", lambda route: None, times=1)
    by_id(page, "name").fill("York")
    with page.expect_request("**/view"):
        page.keyboard.press("Tab")
    page.reload()
    titled(page, "York")


def test_a_pasted_list_and_its_answers_outlast_a_reload_until_it_is_kept(page):
    click(page, "paste")
    by_id(page, "pasted").fill(PASTED)
    page.keyboard.press("Control+Enter")
    page.get_by_label("Line 4 means").select_option(label="Musketeers")
    expect(page.locator("#total")).to_contain_text("168 points")
    by_id(page, "pasted").fill(f"{PASTED}\n1 x pikemen")
    page.reload()
    expect(page.locator("#total")).to_contain_text("202 points")
    click(page, "new")
    click(page, "paste")
    expect(page.locator("#total")).to_contain_text("202 points")
    click(page, "keep")
    click(page, "paste")
    expect(by_id(page, "pasted")).to_have_value("")


@pytest.mark.parametrize("leaving", ["tab", "force", "back", "while waiting"])
def test_typing_is_kept_for_its_own_force_when_the_player_leaves(page, leaving):
    opened(page, "York")
    opened(page)
    forces = by_id(page, "forces")
    with answering(page, "delayed"):
        if leaving == "while waiting":
            forces.select_option(label="York")
        by_id(page, "name").fill("Bath")
        if leaving == "tab":
            by_id(page, "tab-game").click()
        elif leaving == "force":
            forces.select_option(label="York")
        elif leaving == "back":
            page.go_back()
    titled(page, "Bath" if leaving == "tab" else "York")
    expect(forces.locator("option")).to_have_text(["York", "Bath"])


def test_back_and_forward_go_through_screens_tabs_and_forces(page, address):
    at_rest(page)
    first = page.get_by_role("heading", level=1).inner_text()
    click(page, "paste")
    opened(page, "York")
    click(page, "add:")  # an edit is not a step
    click(page, "tab-odds")
    opened(page)
    page.reload()
    titled(page, "Oxford")
    page.go_back()
    on_tab(page, "odds")
    titled(page, "York")
    with answering(page, "delayed"):
        page.go_back()
        page.go_back()
    titled(page, "Paste a list")
    page.go_forward()
    on_tab(page, "build")
    page.evaluate("history.go(-2)")
    titled(page, first)
    assert page.url == address
    page.go_back()
    assert page.url == "about:blank"


def test_back_leaves_a_side_for_its_battle_with_the_secrets_folded(page):
    at_rest(page)
    click(page, "battle:pavia")
    name = page.get_by_role("heading", level=1).inner_text()
    page.locator("#secrets-0 summary").click()
    click(page, "side-1")
    page.go_back()
    titled(page, name)
    expect(page.locator("details[open]")).to_have_count(0)
    page.go_forward()
    expect(button(page, f"Back to {name}")).to_be_visible()


def test_the_bin_is_a_step_until_it_is_closed(page):
    opened(page)
    click(page, "tab-game")
    by_id(page, "show-bin").dispatch_event("click")
    expect(by_id(page, "bin")).to_be_visible()
    page.go_back()
    expect(by_id(page, "bin")).to_be_hidden()
    on_tab(page, "game")
    page.go_forward()
    with page.expect_event("framenavigated"):
        by_id(page, "bin-close").click()
    page.go_back()
    on_tab(page, "build")


def test_a_link_is_opened_once(page, visitor, address):
    opened(page)
    click(page, "tab-print")
    link = by_id(page, "link").input_value()
    other = visitor()
    openings = []
    other.on("request", lambda sent: "/open/" in sent.url and openings.append(sent))
    other.goto(link)
    titled(other, "Oxford")
    other.go_back()
    expect(by_id(other, "delete")).to_be_disabled()
    other.go_forward()
    titled(other, "Oxford")
    other.reload()
    titled(other, "Oxford")
    assert (len(openings), other.url) == (1, address)


def test_tabs_keep_their_scroll_and_their_choices(page):
    opened(page, battalias=4)
    click(page, "tab-print")
    page.get_by_label("Paper").select_option("letter")
    click(page, "tab-odds")
    [chosen] = by_id(page, "ours-unit").select_option(index=1)
    page.locator("#circumstances summary").click()
    by_id(page, "melee-hedgehog").check()
    click(page, "tab-build")
    page.evaluate("scrollTo(0, 700)")
    for tab in ("game", "build"):
        by_id(page, f"tab-{tab}").dispatch_event("click")
        on_tab(page, tab)
    assert scrolled(page) == 700
    page.reload()
    on_tab(page, "build")
    assert scrolled(page) == 700
    click(page, "tab-odds")
    expect(by_id(page, "ours-unit")).to_have_value(chosen)
    expect(by_id(page, "melee-hedgehog")).to_be_visible()
    expect(by_id(page, "melee-hedgehog")).to_be_checked()
    click(page, "tab-print")
    expect(page.get_by_label("Paper")).to_have_value("letter")


def test_one_forces_question_does_not_pass_to_another(page):
    opened(page, "York")
    opened(page)
    click(page, "tab-odds")
    by_id(page, "kind").select_option("order")
    by_id(page, "forces").select_option(label="York")
    titled(page, "York")
    expect(by_id(page, "kind")).to_have_value("melee")


def test_another_force_or_tab_is_drawn_in_place(page):
    opened(page, "York")
    opened(page)
    title, bar, row = (page.locator(part).first.element_handle() for part in ("h1", ".bar", "button.row"))
    with answering(page, "delayed"):
        with page.expect_request("**/view"):
            by_id(page, "forces").select_option(label="York")
        assert title.inner_text() == "Oxford"
    titled(page, "York")
    assert row.evaluate("node => node.isConnected")
    click(page, "tab-game")
    assert all(node.evaluate("node => node.isConnected") for node in (title, bar))


def test_closing_a_panel_moves_no_other_node(page):
    opened(page, battalias=2)
    click(page, "open-settings")
    page.evaluate("""() => {
        window.removed = [];
        const note = (changes) => removed.push(...changes.flatMap((change) => [...change.removedNodes]));
        new MutationObserver(note).observe(document.forms.screen, {childList: true, subtree: true});
    }""")
    click(page, "open-settings")
    assert page.evaluate("removed.filter((node) => node.tagName).map((node) => node.className)") == ["panel fields"]


def test_delete_is_for_the_force_that_was_picked_while_it_is_still_coming(page):
    opened(page, "York")
    opened(page)
    with answering(page, "delayed"):
        by_id(page, "forces").select_option(label="York")
        by_id(page, "delete").click()
    expect(page.locator("#forces option")).to_have_text(["Oxford"])
