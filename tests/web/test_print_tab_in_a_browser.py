"""The Print tab. Prices are the book's: general 40, commander 40, pikemen 34, musketeers 27."""

import io
from pathlib import Path

import battalia
import pypdfium2
import pytest
import zxingcpp
from battalia.muster.fingerprint import fingerprint
from keeping import NO_ANSWER, at_rest
from PIL import Image
from playwright.sync_api import expect
from printing import printed

DATA = Path(__file__).parent.parent / "data"
FORCE = """\
name: The Oxford Army
army: ecw-royalist
points: 500
battalias:
  - {name: Van, units: [{unit: pikemen, colours: kings-lifeguard}, 2 x musketeers]}
  - {name: Rear, units: [pikemen, 2 x musketeers]}
"""
PIXELS_A_MM = 96 / 25.4


def printing(page, force=FORCE, files=None):
    at_rest(page)
    typed = {"name": "force.yaml", "mimeType": "text/plain", "buffer": force.encode()}
    page.get_by_label("Open", exact=True).set_input_files(files or typed)
    expect(page.locator("#tab-build")).to_have_attribute("aria-pressed", "true")
    page.locator("#tab-print").click()
    return previewed(page)


def previewed(page):
    expect(page.locator("#preview")).to_have_attribute("aria-busy", "false")
    return page.locator("#preview")


def pdf_of(page):
    return pypdfium2.PdfDocument(printed(page))


def test_choices_are_kept(page):
    printing(page)
    page.get_by_label("Paper").select_option("letter")
    page.get_by_label("Figures").fill("15")
    page.get_by_label("Quick reference").uncheck()
    page.get_by_text("Print only part of the force").click()
    page.locator("#print-battalia-2").uncheck()
    page.locator("#tab-build").click()
    page.locator("#tab-print").click()
    expect(page.get_by_label("Quick reference")).not_to_be_checked()
    at_rest(page)
    page.reload()
    expect(page.get_by_label("Quick reference")).not_to_be_checked()
    expect(page.locator("#print-battalia-2")).to_be_visible()
    expect(page.locator("#print-battalia-2")).not_to_be_checked()
    assert pdf_of(page)[0].get_size() == pytest.approx((612, 792), abs=0.1)

    printing(page, FORCE.replace("Oxford", "Western"))
    expect(page.get_by_label("Paper")).to_have_value("letter")
    expect(page.get_by_label("Figures")).to_have_value("15")
    expect(page.get_by_label("Quick reference")).to_be_checked()
    expect(page.locator("#print-battalia-2")).to_be_checked()


def test_an_unticked_battalia_stays_unticked_when_it_moves(page):
    printing(page)
    page.get_by_text("Print only part of the force").click()
    page.locator("#print-battalia-2").uncheck()
    page.locator("#tab-build").click()
    page.locator("button[aria-expanded]", has_text="Van").click()
    page.locator("[data-do='remove/0']").click()
    page.locator("#tab-print").click()
    expect(page.locator("#print-commands").get_by_label("Rear")).not_to_be_checked()


def test_only_its_own_box_changes_which_flags_print(page):
    printing(page)
    page.get_by_label("Quick reference").uncheck()
    expect(previewed(page).locator("figure")).to_have_count(1)
    assert "Major" not in list(pdf_of(page))[-1].get_textpage().get_text_range().title()
    page.get_by_label("whole stand").check()
    expect(previewed(page).locator(".flags").first).to_contain_text("Major", ignore_case=True)
    assert "Major" in list(pdf_of(page))[-1].get_textpage().get_text_range().title()


def test_the_preview_has_the_pdfs_pages(page):
    long = FORCE + "  - {units: [pikemen, 2 x musketeers]}\n" * 5
    printing(page, long)
    page.get_by_label("Backs").check()
    sheets = previewed(page).locator(".paper")
    expect(sheets).to_have_count(len(pdf_of(page)))
    assert page.locator("#preview .paper:has(.battalia)").count() > 1
    box = sheets.first.bounding_box()
    assert box["width"] / box["height"] == pytest.approx(210 / 297, abs=0.005)


def test_flags_are_shown_to_scale(page):
    preview = printing(page)
    # A colour of 6 ft is 1,829 mm: 33 mm at 1:56, and 18 mm at 1:100.
    expect(page.locator("#preview-caption")).to_contain_text("33 × 33 mm")
    page.get_by_label("Figures").fill("15")
    expect(page.locator("#preview-caption")).to_contain_text("18 × 18 mm")
    assert preview.locator("figure img").evaluate("flag => flag.height") == pytest.approx(18.3 * PIXELS_A_MM, abs=1)
    page.get_by_label("Figures").fill("99")
    expect(page.locator("#preview-caption")).to_contain_text("from 6 to 54")
    expect(preview.locator(".paper")).to_have_count(0)


def test_a_late_or_failed_preview_is_never_shown_as_the_print(page):
    preview = printing(page)
    held = []
    page.route("**/preview", lambda route: held.append(route), times=1)
    with page.expect_request("**/preview"):
        page.get_by_label("Figures").fill("15")
    page.get_by_label("Figures").fill("54")
    page.locator("#tab-build").click()
    expect(preview).to_have_count(0)  # no press waits for it
    page.locator("#tab-print").click()
    expect(preview).to_have_attribute("aria-busy", "true")
    held[0].continue_()
    expect(previewed(page)).to_contain_text("For 54 mm figures")

    page.route("**/preview", lambda route: route.abort())
    page.get_by_label("Figures").fill("10")
    expect(page.locator("#preview-caption")).to_contain_text(NO_ANSWER)
    expect(preview.locator(".paper")).to_have_count(0)


def test_a_name_stays_text(page):
    name = '</style></body></textarea><u style="color:red">x</u>'
    preview = printing(page, FORCE.replace("The Oxford Army", f"'{name}'"))
    expect(preview.locator("h1").first).to_have_text(name)
    expect(page.locator("u", has_text="x")).to_have_count(0)


def test_a_battles_preview_waits_to_be_asked_for(page, write):
    at_rest(page)
    sides = "sides: [{name: King, force: a.yaml, briefing: Kingsecret}, {name: Rebels, force: b.yaml}]"
    texts = {"battle.yaml": f"battle: The Ford\n{sides}", "a.yaml": FORCE, "b.yaml": FORCE}
    page.get_by_label("Open", exact=True).set_input_files([write(name, text) for name, text in texts.items()])
    expect(page.get_by_text("See its pages")).to_be_visible()
    expect(page.locator("#preview .paper")).to_have_count(0)
    page.get_by_text("See its pages").click()
    expect(previewed(page)).to_contain_text("Kingsecret")
    page.get_by_label("Hand-out").select_option("rebels")
    expect(previewed(page)).not_to_contain_text("Kingsecret")


@pytest.mark.parametrize(
    "clipboard", ["navigator.clipboard", "undefined", "{writeText: () => Promise.reject(new Error())}"]
)
def test_copying(page, run, write, clipboard):
    printing(page)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("() => { window.real = navigator.clipboard }")
    page.evaluate(f"() => {{ Object.defineProperty(navigator, 'clipboard', {{value: {clipboard}}}) }}")
    path = write("force.yaml", FORCE)
    texts = {
        "Copy as text": run("export", path).out,
        "Copy for a chat": run("export", path, "--format", "chat").out,
        "Copy the link": page.locator("#link").input_value(),
    }
    for name, text in texts.items():
        page.get_by_role("button", name=name).click()
        expect(page.locator("#notices")).to_have_text("Copied.")
        assert page.evaluate("real.readText()").strip() == text.strip()
        page.locator("#dismiss").click()


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_scanned_code_opens_the_same_force_elsewhere(page, visitor, theme):
    folder = DATA / "format-1"
    page.emulate_media(color_scheme=theme)
    names = ("own-force.yaml", "list.yaml", "personae.yaml", "colours.yaml")
    printing(page, files=[folder / name for name in names])
    expect(page.locator("#code")).to_contain_text("A phone cannot open this link")
    picture = Image.open(io.BytesIO(page.locator("#code img").screenshot()))
    (code,) = zxingcpp.read_barcodes(picture, zxingcpp.BarcodeFormat.QRCode)
    assert picture.convert("L").getpixel((5, 5)) == 255
    other = visitor()
    other.goto(code.text)
    expect(other.locator("#total")).to_have_text(page.locator("#total").text_content())
    other.locator("#tab-print").click()
    expect(previewed(other)).to_contain_text(fingerprint(battalia.check(folder / "own-force.yaml")))


def test_a_link_carries_the_event_and_leaves_the_receivers_force(page, visitor, write):
    printing(page, files=[write("force.yaml", FORCE), write("cup.yaml", "name: The Cup\npoints: 150")])
    other = visitor()
    other.goto(page.url)
    printing(other)
    other.goto(page.locator("#link").input_value())
    expect(other.locator("#total")).to_have_text("296 of 150 points Not legal")
    other.get_by_label("Your forces").select_option(label="The Oxford Army")
    expect(other.locator("#total")).to_have_text("296 of 500 points Legal")


@pytest.mark.cold
def test_a_link_of_the_first_release_opens(page, address):
    page.goto(f"{address}#{(DATA / 'links' / 'first-release.txt').read_text().strip()}")
    expect(page.locator("#total")).to_have_text("168 of 500 points Legal")


def test_like_units_share_a_card_in_the_second_side_s_frame(page):
    preview = printing(page)
    expect(preview.locator(".frame.livery0")).to_have_count(9)  # the general, two commanders and six units
    page.get_by_label("Like units").select_option("shared")
    page.locator("#print-side").select_option("2")
    expect(preview.locator(".frame.livery1")).to_have_count(7)
    text = "".join(sheet.get_textpage().get_text_range() for sheet in pdf_of(page))
    assert text.count("27 pts each") == 2
