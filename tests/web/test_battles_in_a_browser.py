"""A battle on the page: its map, its hand-outs, and one side's odds against the other."""

import subprocess
from base64 import b64encode
from io import BytesIO
from urllib.parse import unquote
from zipfile import ZipFile

import pytest
from keeping import button, open_files, picture
from playwright.sync_api import expect
from printing import saved_print

FILES = {
    "stow.yaml": "battle: Stow\nmap: stow.png\nsides:\n  - {force: king.yaml}\n  - {force: essex.yaml}\n",
    "king.yaml": "name: The King\narmy: ecw-royalist\nbattalias:\n  - units: [cavalry, pikemen]\n",
    "essex.yaml": """\
name: Essex
army: ecw-parliament
scenario: true
battalias:
  - name: The Van
    units:
      - {unit: pikemen, name: Greycoats, profile: {stamina: 6}, remove: [hedgehog], casualties: 2}
""",
}


def handout(page, name):
    page.get_by_label("Hand-out").select_option(label=name)
    return saved_print(page)


def pictures_in(pdf):
    listing = subprocess.run(["pdfimages", "-list", "-"], input=pdf, capture_output=True, check=True).stdout.decode()
    return [tuple(line.split()[3:5]) for line in listing.splitlines()[2:]]


def test_a_battle_opens_without_its_map_and_takes_any_picture_later(page):
    open_files(page, FILES)
    expect(page.locator("main")).to_contain_text("The map, stow.png, has not been opened")
    assert ("40", "30") not in pictures_in(handout(page, "The umpire’s booklet").content)
    open_files(page, {"photo.png": picture()}, "Add the map")
    expect(page.get_by_role("img", name="The map")).to_have_js_property("naturalWidth", 40)
    expect(page.locator("main")).not_to_contain_text("has not been opened")
    assert ("40", "30") in pictures_in(handout(page, "The umpire’s booklet").content)


def test_a_side_is_changed_without_sending_the_map_or_losing_it(page):
    open_files(page, {**FILES, "stow.png": picture()})
    expect(page.get_by_role("img", name="The map")).to_be_visible()
    bodies = []
    page.on("request", lambda sent: bodies.append(unquote(sent.post_data or "")))
    page.locator('[data-side="0"]').click()
    page.locator("button.row", has_text="Pikemen").click()
    button(page, "One more").click()
    expect(page.locator("button.row", has_text="Pikemen")).to_contain_text("2 ×")
    assert any("more/0/1" in body for body in bodies)
    assert not any(b64encode(picture()).decode() in body for body in bodies)
    page.locator('[data-side=""]').click()
    expect(page.get_by_role("img", name="The map")).to_be_visible()


def test_the_enemy_is_the_other_side_and_its_changes_are_told(page):
    open_files(page, FILES)
    page.locator('[data-side="0"]').click()
    button(page, "Odds").click()
    expect(page.locator("#theirs-source option:checked")).to_have_text("Essex (the other side)")
    changes = "Stamina 6, without Hedgehog"
    expect(page.locator("#theirs-unit option")).to_have_text([f"I.1 Pikemen: Greycoats · {changes}"])
    answer = page.get_by_role("region", name="The odds")
    expect(answer).to_contain_text(f"Pikemen: Greycoats is changed: {changes}")
    expect(answer).to_contain_text("starts with 2 casualties; any shown here are new ones")


def test_delete_says_that_it_takes_the_whole_battle(page):
    open_files(page, FILES)
    page.locator('[data-side="0"]').click()
    expect(page.get_by_role("heading", level=1)).to_have_text("The King")
    button(page, "Delete the whole battle").click()
    expect(page.locator("#delete")).to_have_text("Delete")


@pytest.mark.parametrize("host", ["server"])  # a print dialog makes one file at a time
def test_all_the_handouts_come_as_a_zip(page):
    open_files(page, FILES)
    download = handout(page, "All of them, as a zip")
    assert download.name == "stow-hand-outs.zip"
    with ZipFile(BytesIO(download.content)) as archive:
        assert archive.namelist() == ["umpire.pdf", "the-king.pdf", "essex.pdf"]
        assert all(archive.read(name).startswith(b"%PDF") for name in archive.namelist())
