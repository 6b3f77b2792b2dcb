"""Own lists, colours and battles, opened as files. A general and a commander cost 40 each."""

from pathlib import Path
from zipfile import ZipFile

from keeping import button, open_files, picture
from playwright.sync_api import expect

FORMAT_1 = Path(__file__).parent.parent / "data" / "format-1"
COLOURS = "colours:\n  - {id: greencoats, name: The Greencoats, field: green}\n"
BATTLE = """\
battle: Stow
map: stow.png
sides:
  - {force: forces/king.yaml}
  - {force: forces/parliament.yaml}
"""


def own_list(name, price):
    return f"id: {name.lower()}\nname: {name}\nextends: ecw-royalist\nunits:\n  - {{id: pikemen, points: {price}}}\n"


def force(name, army="mine.yaml"):
    return f"name: {name}\narmy: {army}\npoints: 500\nbattalias:\n  - units: [pikemen]\n"


def shows(page, name, points):
    expect(page.get_by_role("heading", level=1)).to_have_text(name)
    expect(page.locator("#total")).to_contain_text(f"{points} of")


def downloaded(page):
    with page.expect_download() as download:
        button(page, "Download").click()
    return download.value


def test_two_lists_of_one_file_name_are_kept_apart(page):
    open_files(page, {"a.yaml": force("North"), "mine.yaml": own_list("Northern", 50)})
    shows(page, "North", 130)
    open_files(page, {"b.yaml": force("West")})
    expect(page.locator("main")).to_contain_text("It needs the file mine.yaml")
    page.reload()
    open_files(page, {"mine.yaml": own_list("Western", 60)}, "Open what it needs")
    shows(page, "West", 140)
    expect(page.get_by_role("button", name="Update")).to_have_count(0)
    page.get_by_label("Your forces").select_option(label="North")
    shows(page, "North", 130)

    open_files(page, {"c.yaml": force("Cornwall")})
    page.get_by_role("button", name="Use Western").click()
    shows(page, "Cornwall", 140)


def test_an_opened_list_is_offered_and_a_newer_one_updates_its_forces(page, run, tmp_path):
    open_files(page, {"mine.yaml": own_list("Northern", 50)})
    expect(page.locator("#notices")).to_contain_text("Northern is among the armies")
    page.reload()
    page.locator("#army").select_option(label="Northern (mine.yaml)")
    page.locator("#begin").click()
    button(page, "Add units").click()
    page.locator('[id="add/0:pikemen"]').click()
    shows(page, "Northern", 130)

    open_files(page, {"mine.yaml": own_list("Northern", 55)})
    button(page, "Update Northern to this mine.yaml").click()
    expect(page.locator("#notices")).to_contain_text("Updated Northern")
    shows(page, "Northern", 135)

    ZipFile(downloaded(page).path()).extractall(tmp_path)
    [report] = run("check", tmp_path / "northern.yaml", "--json").json
    assert report["points"] == 135
    button(page, "Undo").click()
    shows(page, "Northern", 130)


def test_a_list_asks_for_the_files_that_it_names(page):
    open_files(page, {"list.yaml": (FORMAT_1 / "list.yaml").read_bytes()})
    status = page.locator("#notices")
    expect(status).to_contain_text("list.yaml needs personae.yaml")
    open_files(page, {"personae.yaml": (FORMAT_1 / "personae.yaml").read_bytes()})
    expect(status).to_contain_text("list.yaml needs colours.yaml")
    open_files(page, {"colours.yaml": (FORMAT_1 / "colours.yaml").read_bytes()})
    expect(status).to_contain_text("is among the armies")


def test_a_fault_in_a_file_is_given_by_its_name_and_line(page):
    open_files(page, {"a.yaml": force("North"), "mine.yaml": own_list("Northern", "lots")})
    expect(page.locator("#notices")).to_contain_text("mine.yaml, line 5:")
    expect(page.locator("#forces option")).to_have_text(["A new force"])


def test_colours_are_added_to_the_force_that_is_showing(page):
    open_files(page, {"a.yaml": force("Oxford", "ecw-royalist")})
    shows(page, "Oxford", 114)
    open_files(page, {"flags.yaml": COLOURS})
    expect(page.locator("#notices")).to_contain_text("The Greencoats")
    page.locator("button.row", has_text="Pikemen").click()
    page.get_by_role("button", name="Colours: No flag").click()
    page.get_by_role("button", name="The Greencoats").click()
    flag = page.get_by_role("img", name="Colours of The Greencoats").first
    expect(flag).to_be_visible()
    page.reload()
    expect(flag).to_be_visible()


def test_a_battle_keeps_its_files_and_uses_a_changed_side(page, visitor, address, run, tmp_path):
    forces = {"king.yaml": force("The King", "../mine.yaml"), "parliament.yaml": force("Essex", "ecw-parliament")}
    open_files(page, {"stow.yaml": BATTLE, "mine.yaml": own_list("Northern", 50), **forces})
    expect(page.locator("main")).to_contain_text("The map, stow.png, has not been opened")
    open_files(page, {"stow.png": picture()})
    page.locator('[data-side="0"]').click()
    shows(page, "The King", 130)
    expect(page.locator("#forces option")).to_have_text(["Stow"])
    page.locator("button.row", has_text="Pikemen").click()
    button(page, "One more").click()
    shows(page, "The King", 180)
    for step, points in (("Undo", 130), ("Redo", 180)):
        button(page, step).click()
        shows(page, "The King", points)
    page.locator('[data-side=""]').click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Stow")
    expect(page.locator("main")).to_contain_text("180")

    download = downloaded(page)
    assert download.suggested_filename == "stow.zip"
    ZipFile(download.path()).extractall(tmp_path)
    assert (tmp_path / "stow.png").read_bytes() == picture()
    [report] = run("check", tmp_path / "forces" / "king.yaml", "--json").json
    assert report["points"] == 180
    other = visitor()
    other.goto(address)
    open_files(other, {"stow.zip": Path(download.path()).read_bytes()})
    other.locator('[data-side="0"]').click()
    shows(other, "The King", 180)
