"""The first screen, and changing the army afterwards. Prices are the book's."""

import re

import pypdfium2
import pytest
from battalia.files.lists.library import bundled_armies, bundled_army
from battalia.files.lists.regiments import regiments_for
from battalia.web.catalogue import by_period, offers
from battalia.web.offered_lists import OfferedLists
from first_screen import begin, choose_army
from playwright.sync_api import expect
from printing import printed

WINTER = "Example: Winter Campaign"  # 750 points; Royalists or Parliament; no variant
SIEGE = "Example: Siege Weekend"  # 1,000 points; four lists; the cavalry amendments
NORTHERN = "id: northern\nname: Northern\nextends: ecw-royalist\n"
RUPERTS = """\
army: ecw-royalist
general: {persona: prince-rupert}
battalias:
  - name: The Foot
    units: [pikemen, 2 x musketeers, {unit: clubmen, name: The Dorset Men}]
"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def open_file(page, name, text):
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    page.get_by_label("Open", exact=True).set_input_files(file)


def settled(page):
    expect(page.locator("#screen")).to_have_attribute("aria-busy", "false")


def test_every_list_has_a_period_and_one_of_its_own_flags():
    shown = offers(OfferedLists())
    assert {offer.id for offer in shown} == set(bundled_armies().by_id)
    for offer in shown:
        assert offer.colour.regiment in regiments_for(bundled_army(offer.id))
        assert offer.colour.regiment.armies
    assert list(by_period(shown)) == [
        "Italian Wars",
        "Tudor Wars",
        "Thirty Years War",
        "Eastern Europe",
        "English Civil War",
        "Wars of the Sun King",
    ]


def test_the_screen_is_light(client):
    assert len(client.post("/view").json["html"]) < 100_000


ALONE = """\
id: alone
system: pike-and-shotte
commanders: [{use: general}, {use: infantry-commander}, {use: cavalry-commander}]
units: [{use: pikemen}]
"""


@pytest.mark.parametrize(
    ("text", "period", "has_flag"),
    [
        (NORTHERN, "English Civil War", True),
        (NORTHERN + "period: Bishops' Wars", "Bishops' Wars", True),
        (ALONE, "", False),
    ],
)
def test_an_own_list_inherits_its_period_or_gives_one(tmp_path, text, period, has_flag):
    path = tmp_path / "mine.yaml"
    path.write_text(text)
    own = offers(OfferedLists([path]))[-1]
    assert (own.period, own.colour is not None) == (period, has_flag)


@pytest.mark.parametrize("army", bundled_armies().by_id)
def test_the_suggested_points_make_a_legal_army(client, army):
    html = client.post("/view", data={"army": army}).json["html"]
    [points] = re.findall(r'id="points"[^>]* value="(\d+)"', html)
    made = client.post("/view", data={"do": "make", "army": army, "points": points}).json
    [spent] = re.findall(r'id="total" class="legal"><b>([\d,]+) of', made["html"])
    assert 0.9 * int(points) < int(spent.replace(",", "")) <= int(points)


@pytest.mark.parametrize("choice", [{"army": "polish"}, {"army": "ecw-royalist", "variant": "ecw-cavalry"}])
def test_a_force_is_never_begun_in_conflict_with_its_event(client, choice):
    assert client.post("/view", data={"do": "begin", "example": WINTER, **choice}).status_code == 422


def test_three_clicks_from_arriving_to_a_printed_pack(page):
    page.evaluate("() => { window.clicks = 0; addEventListener('click', (e) => { clicks += e.isTrusted }, true) }")
    page.get_by_role("button", name="Royalist Pike & Shotte").click()
    button(page, "Make me an army").click()
    pack = printed(page, button(page, "Print the pack").click)
    assert page.evaluate("clicks") == 3
    pages = [sheet.get_textpage().get_text_range() for sheet in pypdfium2.PdfDocument(pack)]
    assert "Royalist" in pages[0]
    assert len(pages) > 2


def test_points_follow_the_rule_set_until_they_are_typed(page):
    points = page.locator("#points")
    expect(points).to_have_value("750")
    choose_army(page, "rc-swedish")
    expect(points).to_have_value("1000")
    points.fill("")
    points.fill("1000")
    choose_army(page, "polish")
    page.locator("#system").select_option("thirty-years-war")
    expect(page.locator("#army")).to_have_value("notes-imperial")
    expect(points).to_have_value("1000")
    points.fill("500 pts")
    points.press("Enter")
    expect(page.locator("#total")).to_contain_text("of 500 points")


def test_an_event_shows_only_what_it_admits_and_gives_typed_points_back(page):
    choose_army(page, "ecw-montrose")
    page.locator("#points").fill("600")
    page.locator("#example").select_option(SIEGE)
    expect(page.get_by_label("Points")).to_have_value("1000")
    expect(page.locator("#army option")).to_have_count(4)
    page.locator("#variant").select_option("ecw-cavalry")
    page.locator("#example").select_option(WINTER)
    expect(page.locator("[data-do=choose-army] b")).to_have_text(["Royalist", "Early Parliament"])
    expect(page.locator("#variant")).to_have_count(0)
    page.locator("#example").select_option("")
    expect(page.get_by_label("Points")).to_have_value("600")
    page.locator("#example").select_option(WINTER)
    page.locator("#begin").click()
    expect(page.locator("#total")).to_contain_text("of 750 points")
    expect(page.locator(".subtitle")).to_contain_text(WINTER)


def test_choices_made_while_an_answer_is_late_are_all_kept(page):
    # The site's first screen asks for no answer until Python has drawn it once.
    for place in (1, 0):
        page.locator("#system").select_option(index=place)
        settled(page)
    held = []
    page.route("**/view", lambda route: held.append(route), times=1)
    with page.expect_request("**/view"):
        page.locator('[id="army:rc-swedish"]').click()
    page.locator("#points").fill("600")
    page.locator('[id="army:polish"]').click()
    page.locator("#begin").click()
    held[0].continue_()
    expect(page.locator("#total")).to_contain_text("of 600 points")
    expect(page.locator("h1")).to_have_text("17th Century Polish")


def test_on_a_phone_the_chosen_armys_buttons_are_in_view(page):
    page.set_viewport_size({"width": 375, "height": 600})
    for army in ("italian-wars-french", "ecw-royalist", "french-1690"):
        choose_army(page, army)
        for control in ("#army", "#make", "#begin"):
            expect(page.locator(control)).to_be_in_viewport(ratio=1)
        header = page.locator("body > header").bounding_box()
        assert page.locator("#army").bounding_box()["y"] >= header["y"] + header["height"]
    assert page.locator("html").evaluate("html => html.scrollWidth") <= 375


def test_an_opened_list_can_be_removed_and_its_force_still_works(page):
    card = page.get_by_role("button", name="Your own: mine.yaml")
    open_file(page, "mine.yaml", NORTHERN)
    expect(card).to_have_attribute("aria-pressed", "true")
    page.locator("#begin").click()
    expect(page.locator("#total")).to_be_visible()
    button(page, "New").click()
    button(page, "Remove mine.yaml").click()
    expect(card).to_have_count(0)
    button(page, "Put it back").click()
    button(page, "Remove mine.yaml").click()
    expect(page.locator("#notice")).to_contain_text("Removed Northern")
    page.reload()
    expect(page.locator("#make")).to_be_visible()
    expect(card).to_have_count(0)
    page.get_by_label("Your forces").select_option(label="Northern")
    expect(page.locator("#total")).to_contain_text("80 of 750")


def test_a_change_of_army_says_what_was_lost_and_is_undone(page):
    rows = page.locator("button.row")
    open_file(page, "force.yaml", RUPERTS)
    button(page, "Player, event and rules").click()
    page.locator("#change-army").select_option("tyw-swedish")
    expect(page.get_by_text("removed 1 × Clubmen (The Dorset Men)").first).to_be_visible()
    expect(page.get_by_text(re.compile("has no .*Rupert")).first).to_be_visible()
    expect(rows.filter(has_text="Musketeers")).to_have_count(1)
    expect(rows.filter(has_text="Dorset")).to_have_count(0)
    button(page, "Undo").click()
    expect(rows.filter(has_text="Dorset")).to_have_count(1)
    expect(rows.filter(has_text="Rupert")).to_have_count(1)


@pytest.mark.parametrize("is_own", [False, True])
def test_an_event_that_does_not_admit_the_army_offers_to_change_it(page, is_own):
    if is_own:
        open_file(page, "mine.yaml", NORTHERN)
        expect(button(page, "Remove mine.yaml")).to_be_visible()
        page.locator("#begin").click()
    else:
        begin(page, "polish")
    button(page, "Player, event and rules").click()
    page.locator("#event").select_option(WINTER)
    expect(page.locator("#not-admitted")).to_contain_text(f"{WINTER} does not admit")
    button(page, "Change to English Civil War Early Parliament").click()
    expect(page.locator("h1")).to_have_text("English Civil War Early Parliament")
    expect(page.locator("#not-admitted")).to_have_count(0)
