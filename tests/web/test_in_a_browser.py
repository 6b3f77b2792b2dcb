"""The page as a player uses it. Prices are the book's: general 40, commander 40, pikemen 34, musketeers 27."""

from pathlib import Path

import pypdfium2
from first_screen import begin, choose_army
from keeping import button, open_files, row
from playwright.sync_api import expect
from printing import printed

OXFORD = """\
# For Saturday.
name: The Oxford Army
army: ecw-royalist
points: 500
battalias:
  - name: Astley's Foot
    units:
      - pikemen  # needs painting
      - 2 x musketeers
"""


def total_is(page, text):
    expect(page.locator("#total")).to_have_text(text)


def open_file(page, content, name="force.yaml"):
    open_files(page, {name: content})


def opened(page):
    open_file(page, OXFORD.encode())
    total_is(page, "168 of 500 points Legal")


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return Path(download.value.path())


def test_from_nothing_to_a_checked_file_and_its_pdf(page, run, write):
    begin(page, points=500)
    button(page, "Add units").click()
    pikes, shot = page.locator('[id="add/0:pikemen"]'), page.locator('[id="add/0:musketeers"]')
    for choice, points in ((pikes, 114), (shot, 141), (shot, 168)):
        choice.click()
        total_is(page, f"{points} of 500 points Legal")

    expect(shot).to_contain_text("Would break a limit. At most 2 Musketeers")
    shot.click()
    total_is(page, "195 of 500 points Not legal")
    expect(page.locator("button.row:has-text('Musketeers') + .problem")).to_contain_text("you have 3 for 1")

    pikes.click()
    total_is(page, "229 of 500 points Legal")
    row(page, "Pikemen").click()
    button(page, "Split one off").click()
    expect(row(page, "Pikemen")).to_have_count(2)
    page.get_by_label("Large").check()
    total_is(page, "235 of 500 points Legal")
    page.get_by_label("Its name").fill("<b>The Lifeguard</b>")
    page.get_by_label("Its name").press("Enter")
    expect(row(page, "<b>The Lifeguard</b>")).to_be_visible()
    button(page, "Colours: No flag").click()
    page.locator("#regiment-kings-lifeguard").click()
    expect(row(page, "Large").get_by_role("img")).to_be_visible()

    page.reload()
    total_is(page, "235 of 500 points Legal")
    [report] = run("check", write("mine.yaml", downloaded(page, "Download").read_bytes()), "--json").json
    assert (report["legal"], report["points"]) == (True, 235)

    button(page, "Print").click()
    page.get_by_label("Paper").select_option("letter")
    page.get_by_label("Quick reference").uncheck()
    page.get_by_label("Flags").uncheck()
    roster, _cards = pypdfium2.PdfDocument(printed(page))
    assert round(roster.get_width()) == 612
    assert "235 of 500 points" in roster.get_textpage().get_text_range()


def test_fix_fill_and_undo(page):
    open_file(page, OXFORD.replace("2 x", "3 x").encode())
    total_is(page, "195 of 500 points Not legal")
    button(page, "Fix").click()
    expect(page.locator("#changes")).to_contain_text("That left it legal")
    button(page, "Fill the rest").click()
    expect(page.locator("#changes")).to_contain_text("What Fill did")
    assert 495 <= int(page.locator("#total").inner_text().split()[0]) <= 500
    assert "# needs painting" in downloaded(page, "Download").read_text()
    button(page, "Undo").click()
    page.keyboard.press("Control+z")
    total_is(page, "195 of 500 points Not legal")


def test_a_unit_moves_to_a_new_battalia(page):
    opened(page)
    button(page, "Add a battalia").click()
    total_is(page, "208 of 500 points Not legal")
    row(page, "Pikemen").click()
    button(page, "Move").click()
    page.get_by_role("button", name="To Battalia 2").click()
    expect(page.get_by_role("region", name="Battalia 2")).to_contain_text("Pikemen")
    expect(page.get_by_role("region", name="Astley's Foot").locator("button.row", has_text="Pikemen")).to_have_count(0)


def test_a_file_comes_back_as_it_went_and_a_bad_one_costs_nothing(page):
    open_file(page, OXFORD.encode("utf-16"))
    total_is(page, "168 of 500 points Legal")
    open_file(page, b"army: ecw-royalist\n\tbattalias: []", "tabbed.yaml")
    expect(page.locator("#notices")).to_contain_text("tabbed.yaml, line 2: This line is indented with a tab")
    page.get_by_label("Points").fill("lots")
    page.get_by_label("Points").press("Enter")
    expect(page.locator("#notices")).to_contain_text("Type a whole number")
    expect(page.get_by_label("Points")).to_have_value("500")
    assert downloaded(page, "Download").read_text() == OXFORD


def test_a_slow_click_straight_after_typing_counts(page):
    opened(page)
    page.get_by_label("Name of the force").fill("Oxonians")
    row(page, "Pikemen").click(delay=200)
    expect(page.get_by_role("heading", level=1)).to_have_text("Oxonians")
    expect(button(page, "Copy")).to_be_visible()


def test_several_forces_and_a_link(page, visitor):
    opened(page)
    button(page, "Print").click()
    link = page.get_by_label("A link").input_value()
    button(page, "New").click()
    begin(page, "rc-swedish")
    expect(button(page, "Add a brigade")).to_be_visible()
    page.get_by_label("Your forces").select_option(label="The Oxford Army")
    total_is(page, "168 of 500 points Legal")
    button(page, "Delete").click()
    expect(page.locator("#forces option")).to_have_count(1)
    button(page, "Undo").click()
    expect(page.locator("#forces option")).to_have_count(2)
    other = visitor()
    other.goto(link)
    total_is(other, "168 of 500 points Legal")


def test_an_event_binds_the_force(page):
    opened(page)
    button(page, "Player, event and rules").click()
    event = {"name": "cup.yaml", "mimeType": "text/plain", "buffer": b"name: The Cup\npoints: 150"}
    page.get_by_label("Open an event file").set_input_files(event)
    total_is(page, "168 of 150 points Not legal")
    page.locator("#event").select_option("")
    total_is(page, "168 of 500 points Legal")


def test_the_odds(page):
    opened(page)
    button(page, "Odds").click()
    defender = page.get_by_role("group", name="Defender")
    defender.get_by_label("From").select_option("ecw-parliament")
    defender.locator("#theirs-unit").select_option(label="Pikemen")
    # The contract's figure for pikemen against pikemen is 0.501914.
    expect(page.locator(".chart tr").first).to_contain_text("50.2%")


def test_a_game_on_a_phone(page):
    page.set_viewport_size({"width": 375, "height": 700})
    opened(page)
    row(page, "Pikemen").click()
    expect(button(page, "Copy")).to_be_visible()
    for tab in ("Build", "Odds", "Print", "Game"):
        button(page, tab).click()
        expect(button(page, tab)).to_have_attribute("aria-pressed", "true")
        assert page.locator("html").evaluate("each => each.scrollWidth") <= 375
        unlabelled = "all => all.filter(each => !each.labels.length && !each.ariaLabel).map(each => each.id)"
        assert page.locator("input:not([type=hidden]), select").evaluate_all(unlabelled) == []
    # More than half of three units is two.
    button(page.get_by_role("article", name="Pikemen"), "Casualties 4").click()
    expect(page.get_by_role("region", name="Astley's Foot")).to_contain_text("About to break")
    page.reload()
    button(page.get_by_role("article", name="Musketeers").first, "Gone").click()
    button(page, "Next turn").click()
    expect(page.locator("#news")).to_contain_text("Astley's Foot is broken")
    expect(page.locator(".bar .gauge", has_text="The army is broken")).to_be_visible()


def test_by_keyboard_alone(page):
    def press(name):
        for _ in range(60):
            if page.locator(":focus").count() and page.locator(":focus").inner_text().startswith(name):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {name}")

    choose_army(page, "ecw-royalist")
    page.locator("#army").focus()
    press("Build it myself")
    expect(button(page, "Add units")).to_be_visible()
    press("Add units")
    expect(button(page, "Add units")).to_have_attribute("aria-expanded", "true")
    press("Pikemen")
    total_is(page, "114 of 750 points Legal")
    page.keyboard.press("Enter")
    total_is(page, "148 of 750 points Legal")


def test_markers_are_printed_if_ticked(page):
    open_file(page, OXFORD)
    button(page, "Print").click()
    page.get_by_label("Markers").check()
    *_, last = pypdfium2.PdfDocument(printed(page))
    assert last.get_textpage().get_text_range().count("Shaken") == 4  # two markers, and twice in the key
