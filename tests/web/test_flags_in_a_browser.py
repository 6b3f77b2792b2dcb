"""A unit's flag is picked from pictures: a regiment, and then one of its stand."""

from pathlib import Path

import pytest
import yaml
from keeping import open_files
from playwright.sync_api import expect
from support import force_yaml

OWN = """\
colours:
  - {id: greens, name: The <Greens>, field: green, system: piles, captains: 2}
  - {id: blues, name: The Blues, field: blue, shape: cornet, source: A letter}
"""


def open_picker(page, unit, carried):
    page.locator("button.row", has_text=unit).click()
    expect(page.locator(".panel")).to_be_visible()
    expect(page.locator(".tile")).to_have_count(0)
    page.get_by_role("button", name=f"Colours: {carried}").click()
    return page.get_by_role("group", name="Colours")


def pick(picker, name):
    tile = picker.get_by_role("button", name=name, exact=True)
    tile.click()
    expect(tile).to_have_attribute("aria-pressed", "true")
    expect(tile).to_be_focused()
    return tile


def saved_entry(page):
    with page.expect_download() as download:
        page.locator("#download").dispatch_event("click")
    return yaml.safe_load(Path(download.value.path()).read_text())["battalias"][0]["units"][0]


def test_a_regiment_then_a_rank_then_no_flag(page):
    open_files(page, {"a.yaml": force_yaml("ecw-royalist", "pikemen")})
    picker = open_picker(page, "Pikemen", "No flag")
    expect(picker.get_by_role("button", pressed=True)).to_have_text("No flag")
    page.locator("#regiment-kings-lifeguard").click()
    major = pick(picker, "Major")
    in_the_row = page.locator("button.row img")
    expect(in_the_row).to_have_attribute("src", major.locator("img").get_attribute("src"))
    assert saved_entry(page)["colours"] == "kings-lifeguard/major"

    page.keyboard.press("Escape")
    back = page.get_by_role("button", name="Colours: ")
    expect(back).to_contain_text(", Major")
    expect(page.locator("button.row", has_text="Pikemen")).to_be_focused()
    back.press("Enter")
    pick(picker, "No flag")
    expect(in_the_row).to_have_count(0)
    expect(page.locator("#stand")).to_have_count(0)


def test_own_colours_come_first_with_their_whole_stand(page):
    open_files(page, {"a.yaml": force_yaml("ecw-royalist", "pikemen", colours="own.yaml"), "own.yaml": OWN})
    picker = open_picker(page, "Pikemen", "No flag")
    expect(picker.locator(".tile").nth(1)).to_have_text("The <Greens> Your own, conjectural")
    expect(picker.locator(".tile").nth(2)).to_have_text("The Blues Your own")
    pick(picker, "The <Greens> Your own, conjectural")
    ranks = ["In order of rank", "Colonel", "Lieutenant-Colonel", "Major", "First Captain", "Second Captain"]
    expect(page.locator("#stand b")).to_have_text(ranks)
    assert len({image.get_attribute("src") for image in page.locator("#stand img").all()}) == 5
    pick(picker, "The Blues Your own")
    expect(page.locator("#stand")).to_have_count(0)


def test_the_flags_of_foot_are_folded_away_from_horse(page):
    open_files(page, {"a.yaml": force_yaml("ecw-royalist", "cavalry")})
    picker = open_picker(page, "× Cavalry", "No flag")
    foot = page.locator("#regiment-kings-lifeguard")
    expect(picker).to_be_visible()
    expect(foot).to_be_hidden()
    picker.get_by_text("other kinds of troops").click()
    expect(foot).to_be_visible()


@pytest.mark.parametrize(
    ("army", "colours", "carried", "pressed"),
    [("ecw-parliament", "kings-lifeguard/major", "King", 2), ("ecw-royalist", "nobodys", "Not known", 0)],
)
def test_what_a_file_names_is_shown_though_it_is_not_on_offer(page, army, colours, carried, pressed):
    open_files(page, {"a.yaml": force_yaml(army, {"units": [{"unit": "pikemen", "colours": colours}]})})
    picker = open_picker(page, "Pikemen", carried)
    expect(picker).to_be_visible()
    expect(picker.get_by_role("button", pressed=True)).to_have_count(pressed)
