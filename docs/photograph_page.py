"""Take the manual's screenshot of the page. Needs Chromium."""

import shutil
from pathlib import Path
from threading import Thread

from battalia.web.app import create_app
from battalia.web.offered_lists import OfferedLists
from playwright.sync_api import sync_playwright
from waitress.server import create_server

ROOT = Path(__file__).parent.parent


def main() -> None:
    server = create_server(create_app(OfferedLists()), host="127.0.0.1", port=0)
    Thread(target=server.run, daemon=True).start()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1040, "height": 990})
        page.goto(f"http://127.0.0.1:{server.effective_port}/")
        page.get_by_label("Open", exact=True).set_input_files(ROOT / "lists/pike-and-shotte/examples/kings-army.yaml")
        page.locator("button.row", has_text="Pikemen").first.click()
        page.get_by_label("Its name").wait_for()
        page.screenshot(path=ROOT / "output/samples/page.png")


if __name__ == "__main__":
    main()
