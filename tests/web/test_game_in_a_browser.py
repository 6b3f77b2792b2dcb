"""The Game tab, at the table. A Pike & Shotte battalia breaks with more than half its units lost."""

import json
from pathlib import Path

import pytest
from keeping import backup, button, holding_answers, restore, says, upload
from playwright.sync_api import expect
from support import force_yaml

SCENARIOS = Path(__file__).parents[2] / "lists/pike-and-shotte/examples/scenarios"
PHONE = {"width": 375, "height": 667}
VAN = {"name": "Van", "units": ["pikemen", "2 x musketeers"]}
REAR = {"name": "Rear", "units": ["pikemen", "2 x musketeers"]}
OXFORD = force_yaml("ecw-royalist", VAN, REAR, name="Oxford")
LONDON = force_yaml("ecw-parliament", VAN, name="London")


def at_rest(page):
    """This looks more often than `expect`, and there are many taps to wait for."""
    page.locator("#screen[aria-busy=false]").wait_for()


def click(page, name, within=None):
    button(within or page, name).click()
    at_rest(page)


def by_id(page, name):
    page.locator(f'[id="{name}"]').click()
    at_rest(page)


def at_the_table(page, text=OXFORD):
    page.locator("#screen h1").wait_for()
    page.locator("header [data-opens=force]").set_input_files(
        {"name": "a.yaml", "mimeType": "text/plain", "buffer": text.encode()}
    )
    at_rest(page)
    click(page, "Game")


def line(page, tag, army=None):
    side = page.get_by_role("region", name=army) if army else page
    return side.locator(f'article[aria-label^="{tag} "]')


def tap(page, tag, box, army=None):
    click(page, box, line(page, tag, army))


def ticked(part):
    return part.locator(".box[aria-pressed=true]").evaluate_all("boxes => boxes.map(box => box.ariaLabel)")


def marked_tags(page):
    return page.locator("article:has(.box[aria-pressed=true]) .named b").all_inner_texts()


def against(page, text):
    click(page, "Add the opponent")
    upload(page, "his.yaml", text.encode(), "Open his file")


def test_1300_points_fit_a_phone(page):
    """The cards of such an army, one below another, are some 9,000 pixels long."""
    page.set_viewport_size(PHONE)
    foot = {"units": ["2 x pikemen", "4 x musketeers", "light-gun"]}
    horse = {"units": ["4 x cavalry", "dragoons"]}
    at_the_table(page, force_yaml("ecw-royalist", foot, foot, foot, horse, horse))
    page.evaluate("document.fonts.ready.then(() => scrollTo(0, 0))")
    expect(line(page, "I.3")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollHeight") < 3000
    heights = page.locator(".line").evaluate_all("all => all.map(line => line.offsetHeight)")
    assert len(heights) == 31 + 6
    assert max(heights) < 50
    assert page.locator(".card").count() == 0
    line(page, "I.1").locator(".named").click()
    expect(page.locator(".card")).to_contain_text("Hedgehog")


def cut_short(parts):
    script = "all => all.filter(part => part.scrollWidth > part.clientWidth).map(part => part.textContent)"
    return parts.evaluate_all(script)


def to_the_top(page):
    page.evaluate("document.fonts.ready.then(() => scrollTo(0, 0))")


def test_a_line_says_what_the_troops_are_before_their_regiment(page):
    page.set_viewport_size(PHONE)
    name = "The Earl of Northampton's Regiment of Foot"
    units = [{"unit": "pikemen", "options": ["large"], "name": name}, {"unit": "musketeers", "name": name}]
    at_the_table(page, force_yaml("ecw-royalist", {"units": units}))
    troops = page.locator(".line:has(.to-odds) .named > span")
    expect(troops).to_contain_text(["Pikemen", "Musketeers"])
    assert cut_short(troops) == []
    expect(line(page, "I.1").locator(".named small")).to_contain_text(name)


@pytest.mark.parametrize("army", ["ecw-royalist", "rc-french", "fast-french"])
def test_no_line_is_cramped_on_a_phone(page, army):
    page.set_viewport_size(PHONE)
    at_the_table(page, force_yaml(army, "2 x pikemen"))
    to_the_top(page)
    assert cut_short(page.locator(".line, .named > span")) == []
    assert min(page.locator(".line .box").evaluate_all("all => all.map(box => box.offsetWidth)")) >= 30
    name, odds = (line(page, "I.1").locator(part).bounding_box() for part in (".named", ".to-odds"))
    assert odds["y"] < name["y"] + name["height"] / 2 < odds["y"] + odds["height"]


@pytest.mark.parametrize("side", ["side-0", "side-1"])
def test_a_battles_first_screen_has_a_unit(page, side):
    page.set_viewport_size(PHONE)
    by_id(page, "battle:cropredy-bridge")
    by_id(page, side)
    click(page, "Game")
    to_the_top(page)
    expect(line(page, "I.1", "Your army")).to_be_in_viewport(ratio=1)


def test_a_turns_news_is_said_once_in_the_bar_and_covers_no_unit(page):
    page.set_viewport_size(PHONE)
    at_the_table(page, force_yaml("ecw-royalist", VAN, REAR, REAR))
    against(page, LONDON)
    tap(page, "I.1", "Gone", "Their army")
    tap(page, "I.2", "Gone", "Their army")
    tap(page, "II.1", "Gone", "Your army")
    tap(page, "II.2", "Gone", "Your army")
    click(page, "Next turn")
    expect(page.locator("#notice")).to_be_hidden()
    expect(page.get_by_text("over London")).to_be_in_viewport(ratio=1)
    assert page.locator("#news").bounding_box()["height"] < 45
    to_the_top(page)
    expect(line(page, "I.1", "Your army")).to_be_in_viewport(ratio=1)
    page.locator("#news summary").click()
    expect(page.get_by_text("Yours · Rear is broken.")).to_be_visible()


def test_the_tap_that_breaks_the_army_says_so_in_view_and_tabs_keep_their_place(page):
    page.set_viewport_size(PHONE)
    at_the_table(page, force_yaml("ecw-royalist", {"units": ["21 x musketeers"]}))
    expect(page.locator("#total")).to_have_count(0)
    for place in range(11, 22):
        tap(page, f"I.{place}", "Gone")
    expect(page.get_by_text("The army will break")).to_be_in_viewport(ratio=1)
    click(page, "Next turn")
    expect(page.locator(".score").get_by_text("The army is broken")).to_be_in_viewport(ratio=1)
    scrolled, tabs = page.evaluate("scrollY"), page.locator("nav").bounding_box()
    assert scrolled > 500
    page.locator("#tab-build").dispatch_event("click")
    at_rest(page)
    assert page.locator("nav").bounding_box()["x"] == tabs["x"]
    page.locator("#tab-game").dispatch_event("click")
    at_rest(page)
    assert page.evaluate("scrollY") == scrolled


def test_marks_follow_their_units_through_edits(page):
    at_the_table(page)
    tap(page, "I.3", "Casualties 2")
    tap(page, "I.1", "Gone")
    click(page, "Build")
    by_id(page, "open-unit/0/0")
    by_id(page, "remove/0/0:")
    by_id(page, "open-add/0")
    by_id(page, "add/0:pikemen")
    by_id(page, "open-battalia/0")
    by_id(page, "shift/0:1")
    click(page, "Game")
    assert marked_tags(page) == ["II.2"]
    assert ticked(line(page, "II.2")) == ["Casualties 1", "Casualties 2"]


def test_a_broken_battalia_stays_broken_and_undo_takes_back_the_turn(page):
    at_the_table(page)
    tap(page, "I.1", "Casualties 4")
    tap(page, "I.2", "Casualties 3")
    click(page, "Next turn")
    expect(page.locator("#news")).to_contain_text("Van is broken.")
    expect(page.locator("#turn")).to_contain_text("Turn 1 theirs")
    tap(page, "I.1", "Casualties 4")
    says(page, "settled for good")
    expect(line(page, "I.1")).to_contain_text("Shaken")
    click(page, "Undo")
    says(page, "Undone: End turn 1.")
    tap(page, "I.1", "Casualties 4")
    expect(line(page, "I.1")).not_to_contain_text("Shaken")
    for _ in range(2):
        click(page, "Undo")
    says(page, "Undone: Tick “Casualties 3” for I.2 Musketeers.")


def test_removing_a_broken_battalia_leaves_the_next_whole(page):
    at_the_table(page)
    tap(page, "I.1", "Gone")
    tap(page, "I.2", "Gone")
    click(page, "Next turn")
    click(page, "Build")
    by_id(page, "open-battalia/0")
    by_id(page, "remove/0:")
    click(page, "Game")
    assert marked_tags(page) == []
    expect(page.locator(".gauge:not(.whole)")).to_have_text(["I 0/2"])


def test_quick_taps_all_count(page):
    at_the_table(page)
    release = holding_answers(page)
    for clicks, box in enumerate(("Disorder", "Engaged", "Casualties 2", "Casualties 2"), 1):
        button(line(page, "I.1"), box).dispatch_event("click", {"detail": clicks})
    release()
    at_rest(page)
    assert ticked(line(page, "I.1")) == ["Casualties 1", "Disorder", "Engaged"]


def test_marks_of_an_earlier_release_open_and_then_follow_their_units(page):
    draft = {"force": OXFORD, "marks": "1-musketeers-2.0=2 1-musketeers-2.1=1 2-pikemen-1.left=1"}
    record = json.dumps({**draft, "event": "", "name": "Oxford", "file": "oxford"})
    at_rest(page)
    page.evaluate(
        "record => { localStorage['battalia.force.1'] = record }",
        record,
    )
    page.reload()
    page.get_by_label("Your forces").select_option(label="Oxford")
    click(page, "Game")
    assert ticked(line(page, "I.3")) == ["Casualties 1", "Casualties 2", "Disorder"]
    assert ticked(line(page, "II.1")) == ["Gone"]
    click(page, "Build")
    by_id(page, "open-battalia/0")
    by_id(page, "shift/0:1")
    click(page, "Game")
    assert marked_tags(page) == ["I.1", "II.3"]


def test_a_kept_force_is_the_opponent_and_an_unfinished_game_is_decided(page, visitor):
    at_the_table(page, LONDON)
    click(page, "New")
    at_the_table(page, OXFORD)
    click(page, "Add the opponent")
    click(page, "London")
    expect(page.locator(".panel")).to_have_count(0)
    tap(page, "I.1", "Gone", "Their army")
    tap(page, "I.2", "Gone", "Their army")
    assert ticked(page.get_by_role("region", name="Your army")) == []
    click(page, "End the game")
    expect(page.locator("#news")).to_contain_text("Victory to Oxford")
    other = visitor()
    other.goto(page.url)
    at_rest(other)
    restore(other, backup(page))
    other.get_by_label("Your forces").select_option(label="Oxford")
    click(other, "Game")
    assert marked_tags(other) == ["I.1", "I.2"]
    click(page, "Start a new game")
    assert marked_tags(page) == []
    click(page, "Remove the opponent")
    expect(page.locator(".camp")).to_have_count(1)
    click(page, "Undo")
    says(page, "Undone: Remove the opponent.")
    expect(page.locator(".camp.theirs")).to_contain_text("London")


def test_an_opponent_is_opened_pasted_or_made_up(page):
    at_the_table(page)
    theirs = page.locator(".camp.theirs h2")
    against(page, force_yaml("rc-swedish", {"units": []}))
    says(page, "Choose an opponent of the same rule set.")
    upload(page, "his.yaml", LONDON.encode(), "Open his file")
    expect(theirs).to_contain_text("London")
    tap(page, "I.1", "Gone", "Their army")
    tap(page, "I.2", "Gone", "Your army")
    click(page, "Replace the opponent")
    page.get_by_label("Paste it here").fill("Royalists\n2 x pikemen")
    click(page, "Use what is pasted")
    expect(line(page, "I.2", "Their army")).to_contain_text("Pikemen")
    assert marked_tags(page) == ["I.2"]
    click(page, "Replace the opponent")
    page.locator("#their-army").select_option("polish")
    page.locator("#their-points").fill("400")
    click(page, "Make one up")
    expect(theirs).to_contain_text("Pol")
    expect(page.locator("#forces option")).to_have_text(["Oxford"])


def test_a_battles_sides_share_one_game(page):
    by_id(page, "battle:pavia")
    by_id(page, "side-0")
    click(page, "Game")
    page.get_by_text("Show the other side’s troops").click()
    tap(page, "I.1", "Gone", "Their army")
    click(page, "Next turn")
    by_id(page, "side-")
    by_id(page, "side-1")
    click(page, "Game")
    assert ticked(line(page, "I.1", "Your army")) == ["Gone"]
    expect(page.locator("#turn")).to_contain_text("yours")
    expect(button(page, "Add the opponent")).to_have_count(0)


@pytest.mark.parametrize("width", [375, 320])
def test_the_bar_holds_two_sides_of_eight_battalias(page, width):
    large = force_yaml("ecw-royalist", *[{"units": ["3 x musketeers"]}] * 8)
    at_the_table(page, large)
    against(page, large)
    page.set_viewport_size({**PHONE, "width": width})
    page.evaluate("document.fonts.ready")
    assert page.locator(".gauge").count() == 2 * 9
    assert page.locator(".bar").bounding_box()["height"] < 125 + 25  # with a line of news
    assert cut_short(page.locator(".gauge > *")) == []
    page.locator(".score.theirs").click()
    expect(line(page, "I.1", "Their army")).to_be_in_viewport()


def test_a_units_odds_are_a_tap_away(page):
    at_the_table(page)
    click(page, "Odds for II.2")
    expect(page.locator("#tab-odds")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#screen select option:checked", has_text="II.2").first).to_be_attached()


def test_rolls_a_death_and_an_arrival_are_recorded(page):
    van = {"commander": "general", "units": [{"unit": "pikemen", "options": ["untested"]}]}
    at_the_table(page, force_yaml("ecw-royalist", van, {**REAR, "arrives": 2}, scenario=True))
    general = page.locator("article").first
    click(page, "6 gives 9", general)
    click(page, "Fallen", general)
    expect(general).to_contain_text("8 Replaced")
    tap(page, "I.1", "Casualties 1")
    line(page, "I.1").locator(".roll .box").first.click()
    expect(line(page, "I.1")).to_contain_text("Shaken")
    rear = page.get_by_role("region", name="Rear")
    expect(rear).to_contain_text("Not yet on the table")
    for _ in range(2):
        click(page, "Next turn")
    expect(page.locator("#news")).to_contain_text("II: Arrives now")
    assert ticked(rear) == ["Arrived"]


def test_killarneys_wagons_are_no_losses(page):
    at_the_table(page, (SCENARIOS / "killarney-english.yaml").read_text(encoding="utf-8"))
    tap(page, "III.8", "Gone")
    expect(page.locator(".gauge", has_text="III")).to_have_text("III 0/4")


def test_renaissance_commander_has_confused_and_its_last_box_fills_all(page):
    at_the_table(page, force_yaml("rc-french", "4 x pikemen"))
    tap(page, "I.1", "Confused")
    expect(line(page, "I.1").locator("em")).to_have_text("Confused")
    tap(page, "I.2", "Stands lost 3")
    assert ticked(line(page, "I.2")) == ["Stands lost 1", "Stands lost 2", "Stands lost 3"]
    expect(line(page, "I.2")).to_contain_text("Destroyed")


def test_fast_play_shows_a_commands_number_and_counts_a_dead_general(page):
    """The article's command of seven has 2, and of six has 1. A general is half a key point."""
    at_the_table(page, force_yaml("fast-french", "7 x pikemen"))
    expect(page.locator(".camp h3")).to_contain_text("Command number 2")
    click(page, "Fallen", page.locator("article").first)
    expect(page.locator(".gauge.whole")).to_contain_text("0.5/")
    tap(page, "I.1", "Gone")
    expect(page.locator(".camp h3")).to_contain_text("Command number 1")


def test_a_battles_other_side_is_folded_until_asked_for(page):
    by_id(page, "battle:pavia")
    page.get_by_role("button", name="Open this force").first.click()
    page.locator("#tab-game").click()
    theirs = page.locator(".camp.theirs article").first
    expect(theirs).to_be_attached()
    expect(theirs).to_be_hidden()
    page.get_by_text("Show the other side’s troops").click()
    expect(theirs).to_be_visible()
