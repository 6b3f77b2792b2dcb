"""`print`, for a folder of forces."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ..files.disk.saving import numbered
from ..loading.duplicates import may_name_a_player
from ..loading.submissions import Submission
from ..model.names import slug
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


def _signed(entry: Submission) -> Submission:
    """With its entrant's name for the roster, even if only the file's name gives it."""
    if entry.named_player or not entry.muster:
        return entry
    force = replace(entry.muster.force, player=entry.entrant)
    return entry._replace(muster=replace(entry.muster, force=force))


def _pack_stem(entry: Submission) -> str:
    """Its file's, unless that is an e-mail's subject or the like, and hides whose it is."""
    from ..press.battle_handouts import safe_stem

    stem, player = entry.path.stem, entry.named_player
    if not player or set(slug(player).split("-")) & set(slug(stem).split("-")):
        return stem
    is_mail = entry.path.suffix.lower() == ".eml"
    is_typed = entry.muster and entry.muster.force.reading
    if is_mail or (is_typed and not may_name_a_player(stem, entry)):
        return safe_stem(player, "player")
    return stem


def _packs(entries: list[Submission], folder: Path, suffix: str) -> Iterator[tuple[Path, Muster]]:
    names: set[str] = set()
    for entry in entries:
        if not entry.muster:
            continue
        wished = folder / f"{_pack_stem(entry)}{suffix}"
        # On many computers, Ann.pdf and ann.pdf are one file.
        path = next(free for free in numbered(wished) if free.name.casefold() not in names)
        names.add(path.name.casefold())
        yield path, entry.muster


def _print_each(
    entries: list[Submission],
    settings: Settings,
    folder: Path,
    overwrite: bool,
    inputs: list[Path | None],
) -> int:
    """A print for each force. One that is refused does not stop the rest. Gives the status."""
    from ..press.pages import Print, pack_print

    suffix = usual_suffix()
    musters = [entry.muster for entry in entries if entry.muster]
    prints: dict[Path, Print] = {}
    status = 0
    for path, muster in _packs(entries, folder, suffix):
        try:
            check_output(path, overwrite, inputs)
            prints[path] = pack_print([muster], settings, self_contained=is_page(path))
        except UserError as error:
            tell(f"{muster.force.file}: {error_text(error)}")
            status = error.exit_status
    if not prints:
        return status
    tell_omissions(musters, settings)
    made = zip(prints, contents_of(list(prints.values()), suffix), strict=True)
    for number, (path, content) in enumerate(made, 1):
        try:
            save_output(path, content(), overwrite)
            tell(f"Wrote {path} ({number} of {len(prints)})")
        except UserError as error:
            tell_error(error)
            status = error.exit_status
    return status


def _print_together(musters: list[Muster], settings: Settings, path: Path, overwrite: bool) -> int:
    """One print of them all, but for any that is too large. Gives the status."""
    from ..press.pack import refuse_too_many
    from ..press.pages import pack_print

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
        save_print(pack_print(fitting, settings, self_contained=is_page(path)), path, overwrite)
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
    if event_file:
        entries = [_signed(entry) for entry in entries]
    musters = [entry.muster for entry in entries if entry.muster]
    inputs = [event_file, *(entry.path for entry in entries), *files_of(musters)]
    if output.suffix.lower() in PRINT_SUFFIXES and musters:
        output = printable(output)
        check_output(output, overwrite, inputs)
        return max(status, _print_together(musters, settings, output, overwrite))
    return max(status, _print_each(entries, settings, output, overwrite, inputs))
