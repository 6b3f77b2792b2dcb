"""Prices are the book's: general 40, commander 40, cavalry 41."""

from playwright.sync_api import expect

REFIGHT = b"""\
army: ecw-royalist
scenario: true
battalias:
  - units: [3 x cavalry]
  - {commander: none, units: [cavalry]}
"""


def test_independent_units_are_given_a_commander_and_lose_him_again(page):
    file = {"name": "force.yaml", "mimeType": "text/plain", "buffer": REFIGHT}
    page.get_by_label("Open", exact=True).set_input_files(file)
    total = page.locator("#total")
    expect(total).to_contain_text("244 points")
    page.locator("button.row", has_text="No commander").click()
    page.get_by_text("The list's own").click()
    expect(total).to_contain_text("284 points")
    page.get_by_text("Its units are independent.").click()
    expect(total).to_contain_text("244 points")
