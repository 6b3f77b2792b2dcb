"""`print`, for a folder of forces."""

from pathlib import Path

from ..files.disk.saving import numbered
from ..loading.submissions import Submission
from ..model.problems import UserError
from ..muster import Muster
from ..press.settings import Settings
from .saving import (
    PRINT_SUFFIXES,
    check_output,
    contents_of,
    files_of,
    is_page,
    printable,
    save_output,
    save_print,
    tell_omissions,
    usual_suffix,
)
from .terminal import error_text, tell, tell_error


def _print_each(
    musters: list[Muster],
    settings: Settings,
    folder: Path,
    overwrite: bool,
    inputs: list[Path | None],
) -> int:
    """A print for each force. One that is refused does not stop the rest. Gives the status."""
    from ..press.pages import pack_html

    suffix = usual_suffix()
    names: set[Path] = set()
    pages: dict[Path, str] = {}
    status = 0
    for muster in musters:
        file = Path(muster.force.file or "force")
        wished = folder / f"{file.stem}{suffix}"
        path = next(name for name in numbered(wished) if name not in names)
        names.add(path)
        try:
            check_output(path, overwrite, inputs)
            pages[path] = pack_html([muster], settings, self_contained=is_page(path))
        except UserError as error:
            tell(f"{file}: {error_text(error)}")
            status = error.exit_status
    if not pages:
        return status
    tell_omissions(musters, settings)
    made = zip(pages, contents_of(list(pages.values()), suffix), strict=True)
    for number, (path, content) in enumerate(made, 1):
        try:
            save_output(path, content(), overwrite)
            tell(f"Wrote {path} ({number} of {len(pages)})")
        except UserError as error:
            tell_error(error)
            status = error.exit_status
    return status


def _print_together(musters: list[Muster], settings: Settings, path: Path, overwrite: bool) -> int:
    """One print of them all, but for any that is too large. Gives the status."""
    from ..press.pack import refuse_too_many
    from ..press.pages import pack_html

    fitting, status = [], 0
    for muster in musters:
        try:
            refuse_too_many(muster)
            fitting.append(muster)
        except UserError as error:
            tell(f"{muster.force.file}: {error_text(error)}")
            status = error.exit_status
    if fitting:
        # A folder's print is nobody's entry, even while the folder holds only one force.
        save_print(pack_html(fitting, settings, self_contained=is_page(path)), path, overwrite)
        tell_omissions(fitting, settings)
    return status


def print_entries(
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
        output = printable(output)
        check_output(output, overwrite, inputs)
        return max(status, _print_together(musters, settings, output, overwrite))
    return max(status, _print_each(musters, settings, output, overwrite, inputs))
