"""HTML to PDF with WeasyPrint, which may load the product's fonts and nothing else."""

import io
from contextlib import redirect_stdout
from functools import cache
from typing import Any

from ..model.problems import UserError
from .fonts import FACES

PANGO_ADVICE = """Making a PDF needs the Pango library, which is not installed. Install it, then try again:
  Debian, Ubuntu: sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  Fedora: sudo dnf install pango
  macOS: brew install pango
  Windows: install MSYS2 (msys2.org), and in its shell run pacman -S mingw-w64-ucrt-x86_64-pango
Or print with -o FILE.html, which needs none of this, and print that page from a browser."""


@cache
def _weasyprint() -> Any:
    try:
        # WeasyPrint prints advice of its own, meant for programmers, when Pango is missing.
        with redirect_stdout(io.StringIO()):
            import weasyprint
    except OSError:
        raise UserError(PANGO_ADVICE) from None
    return weasyprint


def _fetcher() -> Any:
    urls = _weasyprint().urls
    fonts = {f"font:{face.file}": face.path for face in FACES}

    class OwnFontsOnly(urls.URLFetcher):  # type: ignore[misc,name-defined]
        def fetch(self, url: str, headers: Any = None) -> Any:
            if url not in fonts:
                raise ValueError(f"A print loads only the product's own fonts, not {url}")
            return urls.URLFetcherResponse(url, fonts[url].read_bytes())

    return OwnFontsOnly(fail_on_errors=True)


def laid_out(html: str) -> Any:
    """WeasyPrint's document, with its pages of boxes."""
    return _weasyprint().HTML(string=html, url_fetcher=_fetcher()).render()


def pdf(html: str) -> bytes:
    content: bytes = laid_out(html).write_pdf()
    return content
