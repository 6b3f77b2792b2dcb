"""Reading and saving the games file, and keeping other output off it."""

import os
from dataclasses import replace
from pathlib import Path

from ...model.problems import Problem, Setting, UserError
from ..events.games_table import MOST_BYTES, USUAL_NAME, is_games_file
from ..text.yaml_text import read_bytes
from .folders import is_file
from .own_output import is_own_output
from .saving import followed, save

_NOTHING_ADDED = "Nothing was added to it."


def games_path(event_file: Path, named: Path | None) -> Path:
    return named or event_file.parent / USUAL_NAME


def read_games(path: Path) -> bytes:
    """Before the first round there is no file, and so nothing in it."""
    return read_bytes(path, MOST_BYTES) if os.path.lexists(path) else b""


def refuse_missing_games(path: Path) -> None:
    """A mistyped name would otherwise give a table of noughts."""
    if not os.path.lexists(path):
        remedy = "Check the path. Pairing the first round makes it."
        raise UserError(Problem("no-games-file", "There is no such file.", remedy, file=str(path)))


def refuse_to_replace_games(path: Path) -> None:
    if not is_file(path):
        return
    # Its headings may be what the organiser has yet to mend.
    is_so_named = followed(path).name.lower() == USUAL_NAME and not is_own_output(path)
    if is_so_named or is_games_file(read_bytes(path, MOST_BYTES)):
        finding = "It holds a tournament's games, and nothing replaces it."
        remedy = ("Choose another name with ", Setting("o"), ".")
        raise UserError(Problem("output-is-games", finding, remedy, file=str(path)))


def save_games(path: Path, content: bytes, as_read: bytes) -> None:
    """Whole or not at all, and only over the file as it was read."""
    if read_games(path) != as_read:
        finding = f"It changed while the round was being paired. {_NOTHING_ADDED}"
        raise UserError(Problem("games-changed", finding, "Pair again.", file=str(path)))
    # Saving would put a new file in its place, which its own permissions do not prevent.
    if is_file(path) and not os.access(path, os.W_OK):
        finding = f"It is read-only. {_NOTHING_ADDED}"
        remedy = "Allow it to be written, and pair again."
        raise UserError(Problem("games-read-only", finding, remedy, file=str(path)))
    try:
        save(path, content)
    except UserError as error:
        problem = error.problems[0]
        remedy = "Close it in the spreadsheet, check that its folder can be written to"
        if problem.code == "disk-full":
            remedy = "Make room on the disk"
        remedy = f"{_NOTHING_ADDED} {remedy}, and pair again."
        raise UserError(replace(problem, remedy=remedy)) from None


def open_in_a_spreadsheet(path: Path) -> Problem | None:
    """Only Windows stops the writing. Elsewhere the spreadsheet's lock file is the one sign."""
    locks = (f"~${path.name}", f".~lock.{path.name}#")
    if not any(is_file(path.with_name(lock)) for lock in locks):
        return None
    finding = "It seems to be open in a spreadsheet, which does not have the new round."
    remedy = "Close it without saving, and open it again."
    return Problem("games-open", finding, remedy, file=str(path), severity="advice")
