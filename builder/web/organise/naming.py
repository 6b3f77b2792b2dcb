"""Giving an entry its player's name, in the files themselves, where the command line finds it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePosixPath

from ...files.forces.force_text import force_text
from ...files.text.comments import comments_in
from ...loading.entry_file import typed_text
from ...loading.submissions import Submission
from ...model.problems import Problem, UserError
from ...muster.fingerprint import fingerprint
from .checked import entry_at, path_of
from .tournament import ENTRIES, Tournament

_NOT_IN_A_FILES_NAME = re.compile(r'[\\/:*?"<>|]')
_PLAYERS_LINE = re.compile(r"(?im)^[ \t]*(?:player|from)[ \t]*:.*\n?")
_LONGEST_STEM = 60


def file_stem(name: str) -> str:
    """One that every computer allows, and that does not hide the file."""
    return _NOT_IN_A_FILES_NAME.sub(" ", name)[:_LONGEST_STEM].strip(" .~")


def unused_path(tournament: Tournament, wanted: str) -> str:
    """Numbered as a browser numbers a second download, which marks it as a likely duplicate."""
    taken = {path.casefold() for path in tournament.files}
    first = PurePosixPath(wanted)
    path, number = wanted, 1
    while path.casefold() in taken:
        number += 1
        path = str(first.with_stem(f"{first.stem} ({number})"))
    return path


def _rewordings(entry: Submission, content: bytes, name: str) -> Iterator[tuple[str, str]]:
    """Texts that name the player, each with its file's suffix. Those that keep most come first."""
    if entry.muster is None:
        return
    force = replace(entry.muster.force, player=name)
    text = typed_text(content, entry.name)
    if text is None:
        suffix = ".yaml" if entry.path.suffix.lower() == ".json" else entry.path.suffix
        yield force_text(force, comments=comments_in(content)), suffix
        return
    yield f"Player: {name}\n{_PLAYERS_LINE.sub('', text)}", ".txt"
    yield force_text(force), ".yaml"


def _attempts(entry: Submission, content: bytes, name: str) -> Iterator[tuple[str, bytes]]:
    if not entry.named_player:
        yield f"{ENTRIES}{file_stem(name)}{entry.path.suffix}", content
    with suppress(UserError):
        for text, suffix in _rewordings(entry, content, name):
            yield ENTRIES + entry.path.with_suffix(suffix).as_posix(), text.encode()


def _judgement(entry: Submission) -> object:
    return entry.muster and (fingerprint(entry.muster), entry.muster.legal)


def named(tournament: Tournament, entry: Submission, name: str) -> Tournament:
    """By the least change after which the list still reads as it did."""
    if entry.player == name:
        return tournament
    others = tournament.without([path_of(entry)])
    for wanted, content in _attempts(entry, tournament.files[path_of(entry)], name):
        path = unused_path(others, wanted)
        after = others.adding({path: content})
        reread = entry_at(after, path)
        if reread and reread.entrant == name and _judgement(reread) == _judgement(entry):
            return after
    finding = f'{entry.name} cannot be given the name "{name}".'
    raise UserError(
        Problem("cannot-rename", finding, "Mend the list first, or try a plainer name.")
    )
