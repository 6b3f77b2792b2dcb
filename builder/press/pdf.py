"""HTML to PDF with WeasyPrint, which may load only our fonts and the page's embedded pictures."""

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
from .pango import load_failure

# Told of each step, in words for whoever is waiting.
Report = Callable[[str], None]

_DRAWING = re.compile(r'src="data:(?P<content>image/(?:svg\+xml|png|jpeg);base64,[^"]*)"')


def _quietly(_step: str) -> None:
    pass


@cache
def load_weasyprint() -> Any:
    try:
        # WeasyPrint prints advice of its own, meant for programmers, when Pango is missing.
        with redirect_stdout(io.StringIO()):
            import weasyprint
    except OSError as error:
        raise UserError(load_failure(error)) from None
    return weasyprint


def _numbering_drawings(html: str) -> tuple[str, dict[str, str]]:
    """The page with a short address for each drawing, and the drawings by those addresses.

    Long addresses are slow to parse.
    """
    addresses: dict[str, str] = {}

    def shortened(drawing: re.Match[str]) -> str:
        address = addresses.setdefault(drawing["content"], f"drawing:{len(addresses)}")
        return f'src="{address}"'

    html = _DRAWING.sub(shortened, html)
    return html, {address: content for content, address in addresses.items()}


def _fetcher(drawings: dict[str, str]) -> Any:
    urls = load_weasyprint().urls
    fonts = {face.address: face.path for face in FACES}

    class OwnAssetsOnly(urls.URLFetcher):  # type: ignore[misc,name-defined]
        def fetch(self, url: str, headers: Any = None) -> Any:
            if url in fonts:
                return urls.URLFetcherResponse(url, fonts[url].read_bytes())
            if url in drawings:
                media_type, content = drawings[url].split(";base64,")
                headers = {"Content-Type": media_type}
                return urls.URLFetcherResponse(url, b64decode(content), headers)
            raise ValueError(f"A print loads only the product's own fonts and drawings, not {url}")

    return OwnAssetsOnly(fail_on_errors=True)


class _PageReports(logging.Handler):
    """WeasyPrint tells of its progress only in its log."""

    def __init__(self, report: Report) -> None:
        super().__init__()
        self.report = report

    def emit(self, record: logging.LogRecord) -> None:
        if record.funcName == "make_all_pages" and isinstance(record.args, tuple):
            page_number = record.args[0]
            self.report(f"Laying out page {page_number}")


def _no_room(error: OSError) -> Problem:
    return Problem(
        "no-room-for-pdf",
        f"Cannot write the temporary files that a PDF needs: {error.strerror}.",
        "Make room on the disk, or print as HTML, which needs none.",
    )


def laid_out(html: str, report: Report = _quietly) -> Any:
    """WeasyPrint's document, with its pages of boxes."""
    html, drawings = _numbering_drawings(html)
    logger = logging.getLogger("weasyprint.progress")
    logger.setLevel(logging.INFO)
    handler = _PageReports(report)
    logger.addHandler(handler)
    try:
        report("Setting the type")
        return load_weasyprint().HTML(string=html, url_fetcher=_fetcher(drawings)).render()
    except OSError as error:
        # Laying out writes nothing but copies of the fonts.
        raise UserError(_no_room(error)) from None
    finally:
        logger.removeHandler(handler)


def written(document: Any, report: Report = _quietly, **options: Any) -> bytes:
    report(f"Drawing {len(document.pages)} pages")
    content: bytes = document.write_pdf(**options)
    # This removes WeasyPrint's temporary fonts. It has no `close`, and a short command never
    # collects garbage. pyproject.toml holds WeasyPrint to the versions in which this is safe.
    document.font_config.__del__()
    return content


def pdf(html: str, report: Report = _quietly) -> bytes:
    return written(laid_out(html, report), report)


def pdf_of_many(html: str) -> bytes:
    """For a process that goes on to make more, and so must free each laid-out document."""
    content = pdf(html)
    gc.collect()
    return content
