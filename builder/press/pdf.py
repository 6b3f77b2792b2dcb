"""HTML to PDF with WeasyPrint, which may load the product's fonts and drawings and nothing else."""

import gc
import io
import logging
import re
from base64 import b64decode
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache
from typing import Any

from ..model.problems import Problem, UserError
from .fonts import FACES
from .pictures import SVG_ADDRESS

_DRAWING = re.compile(f'src="{re.escape(SVG_ADDRESS)}([^"]*)"')

PANGO_ADVICE = """Making a PDF needs the Pango library, which is not installed. Install it, then try again:
  Debian, Ubuntu: sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  Fedora: sudo dnf install pango
  macOS: brew install pango
  Windows: install MSYS2 (msys2.org), and in its shell run pacman -S mingw-w64-ucrt-x86_64-pango
Or print with -o FILE.html, which needs none of this, and print that page from a browser."""


@cache
def load_weasyprint() -> Any:
    try:
        # WeasyPrint prints advice of its own, meant for programmers, when Pango is missing.
        with redirect_stdout(io.StringIO()):
            import weasyprint
    except OSError:
        raise UserError(Problem("UNCODED", PANGO_ADVICE)) from None
    return weasyprint


def _fetcher(drawings: list[str]) -> Any:
    urls = load_weasyprint().urls
    fonts = {f"font:{face.file}": face.path for face in FACES}

    class OwnAssetsOnly(urls.URLFetcher):  # type: ignore[misc,name-defined]
        def fetch(self, url: str, headers: Any = None) -> Any:
            if url in fonts:
                return urls.URLFetcherResponse(url, fonts[url].read_bytes())
            if url.startswith("drawing:"):
                svg = b64decode(drawings[int(url.removeprefix("drawing:"))])
                return urls.URLFetcherResponse(url, svg, {"Content-Type": "image/svg+xml"})
            raise ValueError(f"A print loads only the product's own fonts and drawings, not {url}")

    return OwnAssetsOnly(fail_on_errors=True)


class _PageReports(logging.Handler):
    def __init__(self, report: Callable[[str], None]) -> None:
        super().__init__()
        self.report = report

    def emit(self, record: logging.LogRecord) -> None:
        if page := re.search(r"Page (\d+)", record.getMessage()):
            self.report(f"Laying out page {page[1]}")


def laid_out(html: str, report: Callable[[str], None] = lambda _: None) -> Any:
    """WeasyPrint's document, with its pages of boxes."""
    # Long addresses are slow to parse, so each drawing goes by its number.
    numbers: dict[str, int] = {}
    html = _DRAWING.sub(
        lambda found: f'src="drawing:{numbers.setdefault(found[1], len(numbers))}"', html
    )
    logger, handler = logging.getLogger("weasyprint.progress"), _PageReports(report)
    logger.setLevel(logging.INFO)
    logger.addHandler(handler)
    try:
        report("Setting the type")
        return load_weasyprint().HTML(string=html, url_fetcher=_fetcher(list(numbers))).render()
    except OSError as error:
        # Laying out writes nothing but copies of the fonts.
        remedy = "Make room on the disk, or print with -o FILE.html, which needs none."
        raise UserError(
            Problem(
                "UNCODED",
                f"Cannot write the temporary files that a PDF needs: {error.strerror}. {remedy}",
            )
        ) from None
    finally:
        logger.removeHandler(handler)


def written(document: Any, report: Callable[[str], None] = lambda _: None, **options: Any) -> bytes:
    report(f"Drawing {len(document.pages)} pages")
    content: bytes = document.write_pdf(**options)
    # This removes WeasyPrint's temporary fonts. It has no `close`, and a short command never collects garbage.
    document.font_config.__del__()
    return content


def pdf(html: str, report: Callable[[str], None] = lambda _: None) -> bytes:
    return written(laid_out(html, report), report)


def pdf_of_many(html: str) -> bytes:
    """For a process that goes on to make more, and so must free each laid-out document."""
    content = pdf(html)
    gc.collect()
    return content
