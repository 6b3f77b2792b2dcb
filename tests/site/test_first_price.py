"""What a first visit fetches before its first price, and what it leaves until afterwards."""

import gzip
from pathlib import Path

from hosts import QuietFiles, hosting
from playwright.sync_api import expect

MOST_BYTES = 9_000_000
FIRST_PARTS = {"interpreter", "standard-library", "product"}


def parts_among(files):
    return {file.name.rpartition("-")[0] for file in files if file.suffix == ".bin"}


def test_the_first_price_needs_little_and_the_rest_follows_unasked(browser, site_folder):
    asked = []

    class Files(QuietFiles):
        def do_GET(self):
            path = Path(self.translate_path(self.path))
            asked.append(path / "index.html" if path.is_dir() else path)
            super().do_GET()

    with hosting(site_folder, Files) as address, browser.new_context() as context:
        page = context.new_page()
        page.set_default_timeout(120_000)
        errors = []
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.goto(address)
        page.get_by_role("button", name="Build it myself").click()
        page.wait_for_function("() => document.getElementById('total')", polling=20)
        before = list(asked)

        assert parts_among(before) == FIRST_PARTS
        assert "highs.js" not in {file.name for file in before}
        assert sum(len(gzip.compress(file.read_bytes())) for file in before) <= MOST_BYTES

        expect(page.locator("html")).to_have_attribute("data-python", "settled", timeout=120_000)
        assert parts_among(asked) == parts_among((site_folder / "parts").iterdir())
        assert {"solver", "sheets"} <= parts_among(asked)
        assert errors == []
