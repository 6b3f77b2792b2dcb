"""Required and imposed options, lists of changes, errors in files, numbers, and Fill's choices."""

from collections import Counter
from pathlib import Path

import pypdfium2
import pytest
import yaml
from first_screen import choose_army
from keeping import NO_ANSWER, at_rest, button, press
from playwright.sync_api import expect
from printing import printed

FOOT = """\
army: ecw-royalist
points: 600
battalias:
  - name: Astley's Foot
    units:
      - pikemen  # needs painting
      - 2 x musketeers
"""
HORSE = "army: ecw-royalist\nvariant: ecw-cavalry\nbattalias:\n  - {name: Wing, units: [2 x cavalry], %s}\n"


def open_file(page, text, name="mine.yaml", field="[data-opens=force]"):
    at_rest(page)
    page.locator(field).first.set_input_files({"name": name, "mimeType": "text/plain", "buffer": text.encode()})
    at_rest(page)


def type_into(page, label, text):
    field = page.get_by_label(label, exact=True)
    field.fill(text)
    field.press("Enter")
    at_rest(page)


def downloaded(page, selector):
    with page.expect_download() as download:
        page.locator(selector).click()
    return Path(download.value.path())


def saved(page):
    return downloaded(page, "#download").read_text()


def box(page, name):
    return page.locator("label.choice", has=page.locator("b", has_text=name))


def test_a_tactic_is_asked_for_by_name_with_its_buttons(page):
    open_file(page, HORSE % "")
    expect(page.locator("#screen .problem.error")).to_contain_text("Charging at the Gallop, Charging at the Trot")
    press(page, "Trotting and Firing")
    expect(page.locator("#screen .problem.error")).to_have_count(0)
    assert "trotting-and-firing" in saved(page)


def test_hopton_asks_which_battalia_is_cornish(page):
    open_file(page, "general: lord-hopton\n" + FOOT.replace("2 x ", ""))
    press(page, "Cornish Foot for Astley's Foot")
    expect(page.locator("#total")).to_contain_text("Legal")
    page.locator("button.row", has_text="Pikemen").click()
    expect(box(page, "Cornish")).to_contain_text("Imposed by Cornish Foot.")
    expect(box(page, "Cornish").locator("input")).to_be_disabled()


def test_ruperts_tactic_is_locked_and_only_the_players_own_can_be_unticked(page):
    open_file(page, HORSE % "commander: rupert, options: [charging-at-the-trot]")
    for opener in ("unit/0/0", "battalia/0"):
        page.locator(f"[id='open-{opener}']").click()
        at_rest(page)
        gallop = box(page, "Charging at the Gallop")
        expect(gallop).to_contain_text("Imposed by Prince Rupert")
        expect(gallop.locator("input")).to_be_checked()
        expect(gallop.locator("input")).to_be_disabled()
    box(page, "Charging at the Trot").click()
    expect(box(page, "Charging at the Trot")).to_contain_text("Ruled out by Prince Rupert")
    expect(gallop.locator("input")).to_be_checked()


def test_what_the_general_imposes_on_a_unit_is_locked(page):
    open_file(page, "army: ecw-royalist\ngeneral: rupert\nbattalias: [{units: [cavalry]}]")
    page.locator("[id='open-unit/0/0']").click()
    expect(box(page, "Galloper")).to_contain_text("Imposed by Prince Rupert")
    expect(box(page, "Galloper").locator("input")).to_be_checked()
    expect(box(page, "Galloper").locator("input")).to_be_disabled()


def test_the_list_of_changes_stays_until_it_is_dismissed_or_replaced(page):
    open_file(page, FOOT.replace("2 x", "3 x"))
    changes = page.locator("#changes")
    press(page, "Fix")
    expect(changes).to_contain_text("That left it legal")
    listed = changes.text_content()
    press(page, "Add units")
    type_into(page, "Name of the force", "Oxford")
    page.reload()
    expect(changes).to_have_text(listed)
    press(page, "Fix")
    expect(changes).to_contain_text("Nothing needed changing")
    press(page, "Dismiss")
    expect(changes).to_have_text("")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (FOOT.replace("musketeers", "musketers"), 'mine.yaml, line 7: "musketers" is not a unit'),
        (FOOT.replace("600", "many"), "mine.yaml, line 2: "),
    ],
)
def test_an_error_in_an_opened_file_has_its_name_and_line(page, text, said):
    open_file(page, text)
    expect(page.locator("#notices")).to_contain_text(said)


def test_a_number_is_read_as_typed_or_refused_aloud(page):
    open_file(page, FOOT)
    for text, shown in (("500 pts", "of 500"), ("1,000", "of 1000"), ("750 points", "of 750")):
        type_into(page, "Points", text)
        assert shown in page.locator("#total").inner_text().replace(",", "")
    type_into(page, "Points", "lots")
    expect(page.locator("#notices")).to_contain_text('"lots" will not do here')
    press(page, "Player, event and rules")
    type_into(page, "Breaks at, %", "60%")
    assert "break_at: 60" in saved(page)


def test_a_refused_number_is_not_hushed_by_the_click_that_left_its_field(page):
    open_file(page, FOOT)
    page.get_by_label("Points", exact=True).fill("lots")
    press(page, "Add units")
    expect(page.locator("#notices")).to_contain_text('"lots" will not do here')
    press(page, "Add units")
    expect(page.locator("#notice")).to_be_hidden()


def test_make_me_an_army_offers_another(page):
    choose_army(page, "ecw-royalist")
    page.locator("#make").click()
    expect(button(page, "Another")).to_be_visible(timeout=30_000)
    first = saved(page)
    press(page, "Another")
    assert saved(page) != first


def test_another_differs_keeps_the_players_own_and_is_undone(page):
    open_file(page, FOOT)
    expect(button(page, "Another")).to_have_count(0)
    page.get_by_label("Style").select_option("horse")
    press(page, "Fill the rest")
    first = saved(page)
    press(page, "Another")
    second = saved(page)
    assert second != first
    assert "Astley's Foot" in second
    assert "# needs painting" in second
    page.locator("#undo").click()
    at_rest(page)
    assert saved(page) == first
    page.reload()
    expect(page.get_by_label("Style")).to_have_value("horse")


def test_a_failed_another_changes_nothing(page):
    open_file(page, FOOT)
    press(page, "Fill the rest")
    first = saved(page)
    page.route("**/view", lambda route: route.abort())
    press(page, "Another")
    expect(page.locator("#notices")).to_contain_text(NO_ANSWER)
    assert saved(page) == first


def test_a_collection_serves_every_force_of_its_army(page):
    open_file(page, FOOT)
    press(page, "My collection")
    open_file(page, "owned: {pikemen: 2, musketeers: 4}", "shelf.yaml", "#collection-file")
    expect(page.get_by_label("Musketeers", exact=True)).to_have_value("4")
    type_into(page, "Musketeers", "3 units")
    assert yaml.safe_load(downloaded(page, "#save-collection").read_text()) == {
        "owned": {"pikemen": 2, "musketeers": 3}
    }
    page.get_by_label("Only from my collection").check()
    at_rest(page)
    press(page, "Fill the rest")
    expect(page.locator("#changes")).to_contain_text("All that you own is fielded")
    expect(page.locator("#changes")).to_contain_text("points left, add")
    fielded = Counter()
    for row in page.locator("button.row:has(.number)").all():
        fielded[row.locator("b").inner_text().split()[0]] += int(row.locator(".number").inner_text().split()[0])
    assert fielded == {"Pikemen": 2, "Musketeers": 3}

    page.reload()
    open_file(page, FOOT.replace("- pikemen", "- 5 x pikemen"))
    press(page, "My collection")
    expect(page.locator("#lacking")).to_have_text("For this force you lack 3 × Pikemen.")
    press(page, "Print")
    roster = pypdfium2.PdfDocument(printed(page))[0].get_textpage().get_text_range()
    assert "Pikemen: 3 units" in " ".join(roster.split())


def test_a_refight_is_offered_neither_fill_nor_fix(page):
    open_file(page, "scenario: true\n" + FOOT)
    expect(button(page, "My collection")).to_be_visible()
    expect(page.locator("#fill, #fix, #another")).to_have_count(0)
