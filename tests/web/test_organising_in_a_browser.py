"""An organiser writes an event, invites a player and takes in the entries."""

from keeping import at_rest, backup, by_id, restore, says, upload
from playwright.sync_api import expect
from printing import saved_print

TYPED = "Royalists\nFoot: a pike block and 2 x musketeers\n"
DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def type_in(page, label, text):
    page.get_by_label(label, exact=True).fill(text)
    page.keyboard.press("Enter")
    at_rest(page)


def begin_the_cup(page):
    by_id(page, "organise-instead").click()
    type_in(page, "Name", "Spring Cup")
    type_in(page, "Points", "400")
    expect(page.locator("#screen h1")).to_have_text("Spring Cup")


def test_a_player_begins_a_force_from_the_events_link(page, visitor):
    begin_the_cup(page)
    page.get_by_label("Admit an army").select_option("ecw-parliament")
    by_id(page, "remove-army:ecw-parliament").wait_for()
    page.locator("#code img").wait_for()
    saved = saved_print(page, by_id(page, "print-announcement").click)
    assert saved.name == "spring-cup-announcement.pdf"
    player = visitor()
    player.goto(page.locator("#link").input_value())
    expect(player.locator("#events-terms")).to_contain_text("Spring Cup")
    player.reload()
    expect(player.locator("[data-do=choose-army]")).to_have_count(1)
    player.locator("#begin").click()
    expect(player.locator("#total")).to_contain_text("of 400")
    expect(player.locator(".subtitle").first).to_contain_text("Spring Cup")


def test_entries_are_taken_in_undone_downloaded_and_brought_back(page, visitor, address, tmp_path):
    begin_the_cup(page)
    by_id(page, "tab-entries").click()
    folder = tmp_path / "lists"
    (folder / "late").mkdir(parents=True)
    (folder / "Ann.txt").write_text(TYPED)
    (folder / "late/Bob.txt").write_text(f"Player: Bob\n{TYPED}12 x pikemen\n")
    page.get_by_label("Choose a folder").set_input_files(folder)
    says(page, "Added 2 files.")
    page.evaluate(DROP, ["Cy.txt", TYPED])
    players = page.locator(".entrant > b")
    expect(players).to_have_text(["Ann", "Bob", "Cy"])
    by_id(page, "undo").click()
    expect(players).to_have_text(["Ann", "Bob"])

    page.locator("#paste-entry summary").click()
    page.get_by_label("The list").fill(TYPED)
    page.get_by_label("Player", exact=True).fill("Di")
    page.reload()
    by_id(page, "add-entry").dblclick()
    expect(players).to_have_text(["Ann", "Bob", "Di"])
    expect(page.get_by_label("The list")).to_have_value("")

    players.nth(1).click()
    assert "Hello Bob," in page.get_by_label("A reply to send").input_value()
    by_id(page, "copy-reply").click()
    says(page, "Copied.")
    assert saved_print(page, by_id(page, "print-report").click).name == "spring-cup-entries.pdf"
    type_in(page, "Player’s name", "Rob")
    expect(players).to_have_text(["Ann", "Di", "Rob"])

    with page.expect_download() as download:
        by_id(page, "download").click()
    download.value.save_as(tmp_path / "cup.zip")
    kept = backup(page)
    other = visitor()
    other.goto(address)
    other.locator("#screen h1").wait_for()
    other.locator("header [data-opens=force]").set_input_files(tmp_path / "cup.zip")
    by_id(other, "tab-entries").click()
    expect(other.locator(".entrant > b")).to_have_text(["Ann", "Di", "Rob"])
    restore(other, kept)
    says(other, "Spring Cup")


def test_the_menu_and_an_events_file_both_lead_to_organising(page):
    page.locator("#screen h1").wait_for()
    by_id(page, "more").click()
    by_id(page, "organise").click()
    expect(page.locator("#screen h1")).to_have_text("My tournament")
    upload(page, "cup.yaml", "name: Cup\npoints: 400\n")
    expect(page.locator("#events-terms")).to_contain_text("400 points")
    page.get_by_role("button", name="Organise Cup").click()
    expect(page.get_by_label("Points", exact=True)).to_have_value("400")


def test_the_sides_are_kept_with_no_button(page):
    begin_the_cup(page)
    page.locator("#event-sides summary").click()
    by_id(page, "side-name/first").fill("King")
    by_id(page, "side-name/second").fill("Parliament")
    by_id(page, "side-of/ecw-royalist").focus()
    by_id(page, "side-of/ecw-royalist").select_option(label="King")
    by_id(page, "tab-entries").click()
    by_id(page, "tab-event").click()
    expect(page.locator("#event-sides summary")).to_have_text("Sides: King against Parliament")
    expect(page.get_by_text("Choose an army for Parliament.")).to_be_visible()
