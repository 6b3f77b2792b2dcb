"""Steps that the tests in a browser share. A general and a commander cost 40, pikemen 34 and musketeers 27."""

import re
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

OXFORD = """\
# For Saturday.
name: Oxford
army: ecw-royalist
points: 500
battalias:
  - units: [pikemen, 2 x musketeers]
"""
YORK = OXFORD.replace("Oxford", "York")
FULL = "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }"
ANSWERS = ("instant", "delayed", "failed")
# The server's words, or the site's.
NO_ANSWER = re.compile("did not answer|stopped before it had finished")

_READ_ALL = """async () => {
    const result = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result) });
    const database = await result(indexedDB.open("battalia"));
    const tables = {};
    for (const name of database.objectStoreNames) {
        tables[name] = await result(database.transaction(name).objectStore(name).getAll());
    }
    database.close();
    return tables;
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def by_id(page, name):
    return page.locator(f'[id="{name}"]')


def row(page, text):
    return page.locator("button.row", has_text=text)


def spends(page, points):
    expect(page.locator("#total")).to_contain_text(f"{points} of")


def says(page, words):
    expect(page.locator("#notices")).to_contain_text(words)


def offers(page, names):
    expect(page.locator("#forces option")).to_have_text(names)


def at_rest(page):
    expect(page.locator("#screen")).to_have_attribute("aria-busy", "false")


def press(page, name):
    button(page, name).click()
    at_rest(page)


def open_files(page, files, label="Open"):
    """`files` has text or bytes, by name."""
    contents = {name: text.encode() if isinstance(text, str) else text for name, text in files.items()}
    uploads = [{"name": name, "mimeType": "text/plain", "buffer": content} for name, content in contents.items()]
    page.get_by_label(label, exact=True).set_input_files(uploads)


def upload(page, name, content, label="Open"):
    open_files(page, {name: content}, label)
    at_rest(page)


def picture(kind="PNG"):
    content = BytesIO()
    Image.new("RGB", (40, 30), "green").save(content, kind)
    return content.getvalue()


def opened(page, text=OXFORD, points=168):
    upload(page, "force.yaml", text.encode())
    spends(page, points)


def second_tab(page):
    other = page.context.new_page()
    other.goto(page.url)
    at_rest(other)
    return other


def from_the_menu(page, name):
    button(page, "More").click()
    button(page, name).click()


def backup(page):
    with page.expect_download() as download:
        from_the_menu(page, "Back up all")
    return Path(download.value.path()).read_bytes()


def restore(page, content):
    upload(page, "saved.json", content, "Restore a backup")


def stored(page):
    """Every table of the browser's storage, read without the page's script."""
    return page.evaluate(_READ_ALL)


def holding_answers(page):
    """Returns the function that lets them through."""
    held = []
    page.route("**/view", lambda route: held.append(route) if held is not None else route.continue_())

    def release():
        nonlocal held
        waiting, held = held, None
        for route in waiting:
            route.continue_()

    return release


@contextmanager
def answering(page, manner):
    """Delayed answers come after the last press within."""
    release = holding_answers(page) if manner == "delayed" else None
    if manner == "failed":
        page.route("**/view", lambda route: route.abort())
    yield
    if release:
        release()
    at_rest(page)
    page.unroute("**/view")
