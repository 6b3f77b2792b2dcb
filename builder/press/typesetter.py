"""Laying out HTML with WeasyPrint, which may load only our fonts and embedded pictures."""

import io
from base64 import b64decode
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache
from typing import Any

from ..model.problems import Problem, UserError
from .fonts import FACES
from .pango import load_failure

_PICTURE_TYPES = {f"data:{kind}": kind for kind in ("image/svg+xml", "image/png", "image/jpeg")}


@cache
def load_weasyprint() -> Any:
    try:
        # WeasyPrint prints advice of its own, meant for programmers, when Pango is missing.
        with redirect_stdout(io.StringIO()):
            import weasyprint
    except OSError as error:
        raise UserError(load_failure(error)) from None
    return weasyprint


@cache
def _fetcher() -> Any:
    urls = load_weasyprint().urls
    fonts = {face.address: face.path for face in FACES}

    class OwnAssetsOnly(urls.URLFetcher):  # type: ignore[misc,name-defined]
        def fetch(self, url: str, headers: Any = None) -> Any:
            if url in fonts:
                return urls.URLFetcherResponse(url, fonts[url].read_bytes())
            start, _, content = url.partition(";base64,")
            if start in _PICTURE_TYPES:
                headers = {"Content-Type": _PICTURE_TYPES[start]}
                return urls.URLFetcherResponse(url, b64decode(content), headers)
            raise ValueError(f"A print loads only the product's own fonts and drawings, not {url}")

    return OwnAssetsOnly(fail_on_errors=True)


@contextmanager
def room_needed() -> Iterator[None]:
    """Around work that writes nothing but temporary files."""
    try:
        yield
    except OSError as error:
        problem = Problem(
            "no-room-for-pdf",
            f"Cannot write the temporary files that a PDF needs: {error.strerror}.",
            "Make room on the disk, or print as HTML, which needs none.",
        )
        raise UserError(problem) from None


class Typesetter:
    """It loads the fonts and parses each style sheet once, however much it lays out."""

    def __init__(self) -> None:
        self._weasyprint = load_weasyprint()
        self.fonts = self._weasyprint.text.fonts.FontConfiguration()
        self._parsed: dict[str, Any] = {}

    def _style_sheet(self, css: str) -> Any:
        if css not in self._parsed:
            self._parsed[css] = self._weasyprint.CSS(
                string=css, url_fetcher=_fetcher(), font_config=self.fonts
            )
        return self._parsed[css]

    def laid_out(self, html: str, style_sheets: Iterable[str] = ()) -> Any:
        """WeasyPrint's document, with its pages of boxes."""
        with room_needed():  # for copies of the fonts
            parsed = [self._style_sheet(css) for css in style_sheets]
            page = self._weasyprint.HTML(string=html, url_fetcher=_fetcher())
            return page.render(self.fonts, stylesheets=parsed)


@contextmanager
def new_typesetter() -> Iterator[Typesetter]:
    typesetter = Typesetter()
    try:
        yield typesetter
    finally:
        # This removes WeasyPrint's temporary fonts. It has no `close`, and a short command never
        # collects garbage. pyproject.toml holds WeasyPrint to the versions in which this is safe.
        typesetter.fonts.__del__()
