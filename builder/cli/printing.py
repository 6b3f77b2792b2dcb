"""`print`."""

from pathlib import Path
from typing import Annotated

import typer

from ..api.printing import parts_named
from ..files.disk.folders import is_folder
from ..files.disk.saving import OUTPUT_FOLDER, numbered
from ..loading import force_or_army
from ..loading.submissions import Submission, submissions
from ..model.army import Army
from ..model.problems import Problem, UserError
from ..muster import Muster, army_in
from ..press.settings import PARTS, CardSize, Figures, Paper, Scale, Settings
from .options import ArmyOption, EventOption, OwnedOption, VariantOption, collection, event_at
from .saving import (
    PRINT_SUFFIXES,
    Overwrite,
    PaperOption,
    check_output,
    files_of,
    is_page,
    save_output,
    save_print,
    write_print,
)
from .terminal import error_text, tell, tell_error, tell_problem


def _print_each(
    musters: list[Muster],
    settings: Settings,
    folder: Path,
    overwrite: bool,
    inputs: list[Path | None],
) -> int:
    """A PDF for each force. One that is refused does not stop the rest. Gives the status."""
    from ..press.batch import pdfs
    from ..press.pages import pack_html

    names: set[Path] = set()
    pages: dict[Path, str] = {}
    status = 0
    for muster in musters:
        file = Path(muster.force.file or "force")
        path = next(name for name in numbered(folder / f"{file.stem}.pdf") if name not in names)
        names.add(path)
        try:
            check_output(path, overwrite, inputs)
            pages[path] = pack_html([muster], settings)
        except UserError as error:
            tell(f"{file}: {error_text(error)}")
            status = error.exit_status
    if not pages:
        return status
    made = zip(pages, pdfs(list(pages.values())), strict=True)
    for number, (path, pdf) in enumerate(made, 1):
        try:
            save_output(path, pdf.result(), overwrite)
            tell(f"Wrote {path} ({number} of {len(pages)})")
        except UserError as error:
            tell_error(error)
            status = error.exit_status
    return status


def _print_together(musters: list[Muster], settings: Settings, path: Path, overwrite: bool) -> int:
    """One print of them all, but for any that is too large. Gives the status."""
    from ..press.pack import refuse_too_many
    from ..press.pages import pack_html

    printable, status = [], 0
    for muster in musters:
        try:
            refuse_too_many(muster)
            printable.append(muster)
        except UserError as error:
            tell(f"{muster.force.file}: {error_text(error)}")
            status = error.exit_status
    if printable:
        # A folder's print is nobody's entry, even while the folder holds only one force.
        save_print(pack_html(printable, settings, self_contained=is_page(path)), path, overwrite)
    return status


def _print_entries(
    entries: list[Submission],
    event_file: Path | None,
    settings: Settings,
    output: Path,
    overwrite: bool,
) -> int:
    """Into the output folder or, if that is named as a print, as one. Gives the status."""
    status = 0
    for entry in entries:
        if entry.error:
            tell_error(entry.error)
            status = max(status, entry.status)
    musters = [entry.muster for entry in entries if entry.muster]
    inputs = [event_file, *(entry.path for entry in entries), *files_of(musters)]
    if output.suffix.lower() in PRINT_SUFFIXES and musters:
        check_output(output, overwrite, inputs)
        return max(status, _print_together(musters, settings, output, overwrite))
    return max(status, _print_each(musters, settings, output, overwrite, inputs))


def _stem(subject: Muster | Army) -> str:
    return subject.id if isinstance(subject, Army) else Path(subject.force.file or "force").stem


def _default_path(subjects: list[Muster | Army]) -> Path:
    stem = "-and-".join(_stem(subject) for subject in subjects[:2])
    return OUTPUT_FOLDER / f"{stem}.pdf"


def _tell_errors(subject: Muster | Army) -> None:
    if isinstance(subject, Muster) and subject.errors:
        for problem in subject.errors:
            tell_problem(problem)
        tell(f"{subject.name} is not legal, and the print says so.")


def print_pack(
    names: Annotated[
        list[str],
        typer.Argument(
            metavar="FORCE_OR_ARMY...",
            help="A force, both forces of a game, a folder of them, or a list.",
        ),
    ],
    only: Annotated[
        list[str] | None, typer.Option(metavar="PARTS", help=f"Some of {','.join(PARTS)}.")
    ] = None,
    paper: PaperOption = Paper.A4,
    scale: Annotated[
        Scale, typer.Option(case_sensitive=False, help="How distances are given.")
    ] = Scale.INCHES,
    card_size: Annotated[
        CardSize, typer.Option(case_sensitive=False, help="63 x 88 or 88 x 123 mm.")
    ] = CardSize.POKER,
    duplex: Annotated[
        bool, typer.Option("--duplex", help="Add card backs, for two-sided printing.")
    ] = False,
    figures: Annotated[
        Figures, typer.Option(help="Your figures' height in mm, for the flags.")
    ] = Figures.MM_28,
    typed_army: ArmyOption = None,
    variant: VariantOption = None,
    owned: OwnedOption = None,
    event_file: EventOption = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="A .pdf or .html file; for a folder, a folder. [default: in output/]",
        ),
    ] = None,
    overwrite: Overwrite = False,
) -> None:
    """Print a force's game-day pack, or a whole army list, as one PDF."""
    settings = Settings(parts_named(only), paper, scale, card_size, duplex, figures)
    if any(is_folder(Path(name)) for name in names):
        if owned or variant:
            finding = "--owned and --variant are for one force, not a folder."
            raise UserError(Problem("not-for-folders", finding, "Name the force."))
        output = output or OUTPUT_FOLDER
        entries = submissions(map(Path, names), event_at(event_file), army=typed_army)
        raise typer.Exit(_print_entries(list(entries), event_file, settings, output, overwrite))
    event = event_at(event_file)
    subjects = [force_or_army(name, variant, event, army=typed_army) for name in names]
    army = army_in(subjects[0])
    path = output or _default_path(subjects)
    check_output(path, overwrite, [event_file, owned, *map(Path, names), *files_of(subjects)])
    for subject in subjects:
        _tell_errors(subject)
    write_print(subjects, settings._replace(owned=collection(owned, army)), path, overwrite)
