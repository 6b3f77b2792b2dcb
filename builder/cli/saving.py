"""Writing prints, exports and reports, never over what a person wrote."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..files.disk.folders import is_among
from ..files.disk.saving import existing_size, followed, save
from ..files.lists.library import DATA_SUFFIXES
from ..files.text.cross_checks import beside
from ..model.army import Army
from ..model.problems import Problem, UserError
from ..muster import Muster
from ..press.paper import Paper
from .progress import progress
from .terminal import error_text, tell, tell_problem

if TYPE_CHECKING:
    from ..press.layers import Job
    from ..press.pages import Print
    from ..press.settings import Settings

PRINT_SUFFIXES = (".pdf", ".html")

_ANOTHER_NAME = "Choose another name with -o."
_ANOTHER = "Choose another with -o."
# A print of more sections than this takes long enough to need a report.
_LONG_PRINT = 12

PaperOption = Annotated[Paper, typer.Option(case_sensitive=False, help="The paper size.")]
Overwrite = Annotated[
    bool, typer.Option("--force", help="Replace a file that you wrote or edited.")
]


def _refusal(path: Path, code: str, finding: str, remedy: str = _ANOTHER_NAME) -> UserError:
    return UserError(Problem(code, finding, remedy, file=str(path)))


def files_of(subjects: Iterable[Muster | Army | None]) -> Iterator[Path]:
    """The forces' files, and those that they name."""
    for subject in subjects:
        if isinstance(subject, Muster) and subject.force.file:
            file = subject.force.file
            yield Path(file)
            yield from (beside(file, name) for name in subject.force.colours)


def check_output(path: Path, overwrite: bool, inputs: Iterable[Path | None] = ()) -> None:
    """Refuse a place where writing would destroy something. Call it before any slow work."""
    size = existing_size(path)
    if size is not None and is_among(path, [source for source in inputs if source]):
        finding = "This command reads that file, and will not replace it."
        raise _refusal(path, "output-is-input", finding)
    if size:
        from ..files.disk.games_on_disk import refuse_to_replace_games

        refuse_to_replace_games(path)
    if path.suffix.lower() in DATA_SUFFIXES:
        raise _refusal(path, "wrong-ending", "That is a name for a force or a list.", _ANOTHER)
    if followed(path).suffix.lower() in DATA_SUFFIXES:
        raise _refusal(path, "output-is-link", "It is a link to a force or a list.")
    if size and not overwrite:
        _refuse_unless_ours(path)


def _refuse_unless_ours(path: Path) -> None:
    from ..files.disk.own_output import is_own_output

    if not is_own_output(path):
        finding = (
            "It exists already, and may hold your own work: "
            "Battalia has no record of writing it as it is."
        )
        remedy = "Choose another name with -o, or add --force to replace it."
        raise _refusal(path, "output-exists", finding, remedy)


def save_output(path: Path, content: bytes, overwrite: bool, of_one_force: bool = False) -> None:
    from ..files.disk.own_output import remember

    # The file may have been edited while the content was being made.
    check_output(path, overwrite)
    # First, so that another command never finds the file without its record.
    remember(content, of_one_force)
    save(path, content)


def is_page(path: Path) -> bool:
    """Whether a print is to be an HTML page and not a PDF."""
    if path.suffix.lower() not in PRINT_SUFFIXES:
        raise _refusal(path, "wrong-ending", "A print's name ends in .pdf or .html.", _ANOTHER)
    return path.suffix.lower() == ".html"


@cache
def usual_suffix() -> str:
    """That of a PDF or, where none can be made, of a page. It says why, once."""
    from .head_start import load_quickly

    try:
        load_quickly()
    except UserError as error:
        tell(error_text(error))
        tell("Meanwhile the print is an HTML page: open it in a browser, and print at 100%.")
        return ".html"
    return ".pdf"


def printable(path: Path) -> Path:
    """The path, unless it is a PDF's and none can be made. Then it is a page's."""
    if path.suffix.lower() != ".pdf" or usual_suffix() == ".pdf":
        return path
    return path.with_suffix(".html")


def contents_of(documents: Sequence["Print"], suffix: str) -> Iterator[Callable[[], bytes]]:
    """For each of several prints, what gives its file's content."""
    if suffix == ".html":
        return (document.html().encode for document in documents)
    from ..press.batch import pdfs

    return (pdf.result for pdf in pdfs(documents))


def _pdf(job: "Job") -> bytes:
    from ..press.batch import one_pdf

    with progress(long=job.html.count("<section") > _LONG_PRINT) as report:
        return one_pdf(job, report)


def _save_and_tell(path: Path, content: bytes, overwrite: bool, of_one_force: bool = False) -> None:
    save_output(path, content, overwrite, of_one_force)
    tell(f"Wrote {path}")


def save_print(document: "Print", path: Path, overwrite: bool = False) -> None:
    content = document.html().encode() if is_page(path) else _pdf(document.job())
    _save_and_tell(path, content, overwrite)


def tell_omissions(subjects: Sequence[Muster | Army], settings: "Settings") -> None:
    from ..press.pack import omissions

    for problem in omissions(subjects, settings):
        tell_problem(problem)


def pack_job(subjects: Sequence[Muster | Army], settings: "Settings") -> "Job":
    from ..press.pages import pack_print

    return pack_print(subjects, settings).job()


def write_print(
    subjects: Sequence[Muster | Army],
    settings: "Settings",
    path: Path,
    overwrite: bool = False,
    job: "Job | None" = None,
) -> None:
    """The PDF's `job` may have been made already."""
    if is_page(path):
        from ..press.pages import pack_print

        content = pack_print(subjects, settings, self_contained=True).html().encode()
    else:
        content = _pdf(job or pack_job(subjects, settings))
    of_one_force = len(subjects) == 1 and isinstance(subjects[0], Muster)
    _save_and_tell(path, content, overwrite, of_one_force)


def save_report(path: Path, text: str, overwrite: bool = False, of_one_force: bool = False) -> None:
    if path.suffix.lower() in PRINT_SUFFIXES:
        remedy = "Use `battalia print`, or another name."
        raise _refusal(path, "wrong-ending", "That is a name for a print.", remedy)
    # Excel reads a CSV file as UTF-8 only if it starts with a byte-order mark.
    encoding = "utf-8-sig" if path.suffix.lower() == ".csv" else "utf-8"
    _save_and_tell(path, text.encode(encoding), overwrite, of_one_force)
