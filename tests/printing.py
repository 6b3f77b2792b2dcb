"""How a browser test prints, whether the page downloads a PDF or opens the print dialog."""

from pathlib import Path
from typing import NamedTuple

# Notes what a print dialog would have found, at the moment it was asked for.
_WATCH = """() => {
  window.dialogs = [];
  window.print = () => {
    const pictures = [...document.getElementById("printed").shadowRoot.querySelectorAll("img")];
    const hasFonts = [...document.fonts].every((face) => face.status === "loaded");
    const hasPictures = pictures.every((picture) => picture.complete && picture.naturalWidth > 0);
    dialogs.push({ title: document.title, isLoaded: hasFonts && hasPictures });
    console.debug("print dialog");
  };
}"""


class Saved(NamedTuple):
    name: str
    content: bytes


def pdf_of_page(page, **choices):
    """As the dialog's “Save as PDF” makes it, with its usual choices."""
    return page.pdf(prefer_css_page_size=True, **choices)


def saved_from_the_dialog(page, press=None):
    page.evaluate(_WATCH)
    with page.expect_console_message(lambda said: said.text == "print dialog", timeout=60_000):
        (press or page.locator("#pdf").click)()
    [dialog] = page.evaluate("dialogs")
    assert dialog["isLoaded"]
    return Saved(f"{dialog['title']}.pdf", pdf_of_page(page))


def saved_print(page, press=None):
    """`press` presses a button that prints: by default, the screen's own."""
    if page.locator("html[data-engine]").count():
        return saved_from_the_dialog(page, press)
    with page.expect_download() as download:
        (press or page.locator("#pdf").click)()
    return Saved(download.value.suggested_filename, Path(download.value.path()).read_bytes())


def printed(page, press=None):
    return saved_print(page, press).content
