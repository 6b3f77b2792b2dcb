"""Writing prints and reports, never over a force or a list."""

from collections.abc import Sequence
from pathlib import Path

from ..files.library import DATA_SUFFIXES
from ..files.saving import save
from ..model.army import Army
from ..model.problems import Problem, UserError
from ..muster import Muster
from ..press.settings import Settings
from .terminal import progress, tell


def is_page(path: Path) -> bool:
    """Whether a print is to be an HTML page and not a PDF."""
    if path.suffix.lower() not in (".pdf", ".html"):
        raise UserError(Problem("A print's name ends in .pdf or .html. Choose another with -o.", file=str(path)))
    return path.suffix.lower() == ".html"


def save_print(html: str, path: Path) -> None:
    if is_page(path):
        save(path, html.encode())
    else:
        from ..press.halves import pdf_in_halves

        with progress(long=html.count("<section") > 12) as report:
            save(path, pdf_in_halves(html, report))
    tell(f"Wrote {path}")


def write_print(subjects: Sequence[Muster | Army], settings: Settings, path: Path) -> None:
    from ..press.pages import pack_html

    save_print(pack_html(subjects, settings, self_contained=is_page(path)), path)


def save_report(path: Path, text: str) -> None:
    if path.suffix.lower() in DATA_SUFFIXES:
        raise UserError(Problem("That is a name for a force or a list. Choose another with -o.", file=str(path)))
    if path.suffix.lower() in (".pdf", ".html"):
        raise UserError(Problem("That is a name for a print. Use `battalia print`, or another name.", file=str(path)))
    # Excel reads a CSV file as UTF-8 only if it starts with a byte-order mark.
    save(path, text.encode("utf-8-sig" if path.suffix.lower() == ".csv" else "utf-8"))
    tell(f"Wrote {path}")
